#include "Commands.h"
#include "Output.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

/// An empty mode stands for all of them.
QString chosenMode(const Arguments& arguments, const QList<Game*>& games)
{
    if (!arguments.has("mode")) {
        return {};
    }
    const QString asked = arguments.text("mode").trimmed().toLower();
    QStringList modes;
    for (const Game* game : games) {
        modes += game->hasMode(asked) ? QStringList{asked} : game->modeIds();
    }
    modes.removeDuplicates();
    return arguments.choice("mode", modes);
}

/// The game's modes in their order, and then the levels that were played.
QStringList modesToList(ScoreStore& store, const Game& game, const QString& only)
{
    QStringList modes = game.modeIds() + store.playedModes(game.id());
    modes.removeDuplicates();
    modes.removeIf(
        [&](const QString& mode) { return (!only.isEmpty() && mode != only) || !game.hasMode(mode); });
    return modes;
}

QString resultOf(const StoredRound& round, const GameCatalog& catalog)
{
    return catalog.find(round.game)->plainScore(round.mode, round.score);
}

QJsonDocument toJson(const QList<StoredRound>& rounds, const GameCatalog& catalog)
{
    QJsonArray array;
    for (const StoredRound& round : rounds) {
        array.append(QJsonObject{{"game", round.game},
                                 {"mode", round.mode},
                                 {"score", round.score},
                                 {"result", resultOf(round, catalog)},
                                 {"player", round.playerName},
                                 {"playedAt", round.playedAt.toString(Qt::ISODateWithMs)},
                                 {"ranked", round.ranked}});
    }
    return QJsonDocument(array);
}

QList<QStringList> toRows(const QList<StoredRound>& rounds, const GameCatalog& catalog)
{
    QList<QStringList> rows = {{"Game", "Mode", "Score", "Player", "Played", "Ranked"}};
    for (const StoredRound& round : rounds) {
        rows.append({round.game, round.mode, resultOf(round, catalog), round.playerName,
                     round.playedAt.toLocalTime().toString("yyyy-MM-dd HH:mm"), round.ranked ? "yes" : "no"});
    }
    return rows;
}

} // namespace

void scores(const Arguments& arguments, const GameCatalog& catalog)
{
    constexpr int Most = std::numeric_limits<int>::max();
    const QList<Game*> games = arguments.has("game") ? QList{arguments.game(catalog)} : catalog.games();
    const QString only = chosenMode(arguments, games);
    const auto limit = static_cast<int>(arguments.number("limit", 0, Most).value_or(Most));

    QList<StoredRound> rounds;
    useStore(arguments, [&](ScoreStore& store) {
        rounds.clear();
        for (const Game* game : games) {
            for (const QString& mode : modesToList(store, *game, only)) {
                rounds += store.everyRound(game->table(mode), limit - static_cast<int>(rounds.size()));
            }
        }
    });

    if (arguments.has("json")) {
        print(toJson(rounds, catalog));
    } else if (rounds.isEmpty() && limit > 0) {
        print("No scores yet.\n");
    } else {
        printTable(toRows(rounds, catalog));
    }
}

} // namespace dotcade::cli
