#include "Commands.h"
#include "Output.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

QList<Table> chosenTables(const Arguments& arguments, const GameCatalog& catalog)
{
    const Game* only = arguments.game(catalog);
    QList<Table> tables = catalog.tables();
    tables.removeIf([only](const Table& table) { return only && table.game != only->id(); });
    if (arguments.has("mode")) {
        QStringList modes;
        std::ranges::transform(tables, std::back_inserter(modes), &Table::mode);
        modes.removeDuplicates();
        tables.removeIf(
            [mode = arguments.choice("mode", modes)](const Table& table) { return table.mode != mode; });
    }
    return tables;
}

QJsonDocument toJson(const QList<StoredRound>& rounds)
{
    QJsonArray array;
    for (const StoredRound& round : rounds) {
        array.append(QJsonObject{{"game", round.game},
                                 {"mode", round.mode},
                                 {"score", round.score},
                                 {"player", round.playerName},
                                 {"playedAt", round.playedAt.toString(Qt::ISODateWithMs)},
                                 {"ranked", round.ranked}});
    }
    return QJsonDocument(array);
}

QList<QStringList> toRows(const QList<StoredRound>& rounds)
{
    QList<QStringList> rows = {{"Game", "Mode", "Score", "Player", "Played", "Ranked"}};
    for (const StoredRound& round : rounds) {
        rows.append({round.game, round.mode, QString::number(round.score), round.playerName,
                     round.playedAt.toLocalTime().toString("yyyy-MM-dd HH:mm"), round.ranked ? "yes" : "no"});
    }
    return rows;
}

} // namespace

void scores(const Arguments& arguments, const GameCatalog& catalog)
{
    constexpr int Most = std::numeric_limits<int>::max();
    const QList<Table> tables = chosenTables(arguments, catalog);
    const auto limit = static_cast<int>(arguments.number("limit", 0, Most).value_or(Most));

    QList<StoredRound> rounds;
    useStore(arguments, [&](ScoreStore& store) {
        rounds.clear();
        for (const Table& table : tables) {
            rounds += store.everyRound(table, limit - static_cast<int>(rounds.size()));
        }
    });

    if (arguments.has("json")) {
        print(toJson(rounds));
    } else if (rounds.isEmpty() && limit > 0) {
        print("No scores yet.\n");
    } else {
        printTable(toRows(rounds));
    }
}

} // namespace dotcade::cli
