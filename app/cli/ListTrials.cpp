#include "Commands.h"
#include "Output.h"
#include "Trials.h"
#include "desktop/LocalFiles.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

QJsonDocument toJson(const Trials& trials)
{
    const QStringList columns = trials.columns();
    QJsonArray array;
    for (const QVariantList& row : trials.rows()) {
        QJsonObject object;
        for (qsizetype column = 0; column < columns.size(); ++column) {
            object[columns[column]] = QJsonValue::fromVariant(row[column]);
        }
        array.append(object);
    }
    return QJsonDocument(array);
}

} // namespace

void trials(const Arguments& arguments, const GameCatalog& catalog)
{
    QStringList ids = catalog.ids();
    ids.removeIf([&](const QString& id) { return catalog.find(id)->facts().trialColumns.isEmpty(); });
    if (ids.isEmpty()) {
        throw Failure(Failure::Failed, "No game in this build has trials.");
    }
    const Game& game = *catalog.find(arguments.choice("game", ids));
    const QStringList modes =
        arguments.has("mode") ? QStringList{arguments.choice("mode", game.modeIds())} : game.modeIds();

    QList<StoredRound> rounds;
    useStore(arguments, [&](ScoreStore& store) {
        rounds.clear();
        for (const QString& mode : modes) {
            rounds += store.everyRound(game.table(mode));
        }
    });
    std::ranges::stable_sort(rounds, {}, &StoredRound::playedAt);

    Trials trials(game);
    qsizetype skipped = 0;
    for (const StoredRound& round : rounds) {
        skipped += trials.add(round) ? 0 : 1;
    }
    if (skipped > 0) {
        printMessage(QString("Rounds left out because they cannot be replayed: %1.").arg(skipped));
    }

    const QString path = arguments.operands().value(0);
    if (!path.isEmpty()) {
        platform::saveFile(path, arguments.has("json") ? toJson(trials).toJson() : trials.csv().file());
    } else if (arguments.has("json")) {
        print(toJson(trials));
    } else {
        print(QString::fromUtf8(trials.csv().text()));
    }
}

} // namespace dotcade::cli
