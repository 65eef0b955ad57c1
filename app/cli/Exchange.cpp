#include "BackupFile.h"
#include "Commands.h"
#include "ExchangeError.h"
#include "Output.h"
#include "RoundKeeper.h"
#include "RoundsCsv.h"
#include "ShareCode.h"
#include "SharedRound.h"
#include "desktop/LocalFiles.h"

#include <QFileInfo>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

ShareCode::Content codeIn(const QStringList& operands)
{
    const QString text = operands.join(' ');
    if (text == "-" || QFileInfo::exists(text)) {
        return ShareCode::readFile(readOperand(text, ShareCode::MostMegabytes));
    }
    try {
        return ShareCode::read(text);
    } catch (const ExchangeError& error) {
        const QString aboutFile = ShareCode::beginsIn(text) ? "" : "There is no such file. ";
        throw Failure(Failure::Failed, aboutFile + error.message);
    }
}

/// Most readers of JSON round a larger number.
QJsonValue exactJson(Seed seed)
{
    return seed < Seed{1} << 53 ? QJsonValue(static_cast<qint64>(seed)) : QString::number(seed);
}

} // namespace

void exportData(const Arguments& arguments, const GameCatalog& catalog)
{
    const QString path = arguments.operands().first();
    const bool isCsv = path.endsWith(".csv", Qt::CaseInsensitive);
    if (!isCsv && !path.endsWith(".json", Qt::CaseInsensitive)) {
        throw Failure(Failure::WrongCall,
                      QString("'%1' must end in .json for a backup, or in .csv for a table.").arg(path));
    }
    Backup backup;
    useStore(arguments, [&](ScoreStore& store) { backup = Backup::of(store); });
    platform::saveFile(path, isCsv ? writeRoundsCsv(backup.rounds, catalog) : writeBackup(backup));
    if (arguments.has("json")) {
        print(QJsonDocument(QJsonObject{{"file", path}, {"rounds", backup.rounds.size()}}));
    } else {
        printTable({{"File", "Rounds"}, {path, QString::number(backup.rounds.size())}});
    }
}

void importData(const Arguments& arguments, const GameCatalog& catalog)
{
    const Backup backup =
        readBackupOrStore(readOperand(arguments.operands().first(), MostBackupMegabytes)).finish();
    Imported imported;
    useStore(arguments, [&](ScoreStore& store) {
        imported = RoundKeeper(store).import(backup, catalog.tables()).finish();
    });
    if (arguments.has("json")) {
        print(QJsonDocument(QJsonObject{{"players", imported.players},
                                        {"rounds", imported.rounds},
                                        {"updatedRounds", imported.updatedRounds},
                                        {"keptRounds", imported.keptRounds},
                                        {"challengeAttempts", imported.challengeAttempts},
                                        {"designs", imported.designs},
                                        {"wins", imported.wins}}));
    } else {
        print(imported.describe() + '\n');
    }
}

void verify(const Arguments& arguments, const GameCatalog& catalog)
{
    const ShareCode::Content code = codeIn(arguments.operands());
    if (code.version != ShareCode::RoundVersion) {
        throw Failure(Failure::Failed,
                      "This code holds no round. It is a puzzle for 'solve', or a day for --open.");
    }
    const SharedRound shared = SharedRound::inSteps(catalog, code.bytes).finish();
    const StoredRound& round = shared.round();
    if (arguments.has("json")) {
        print(QJsonDocument(QJsonObject{{"game", round.game},
                                        {"mode", round.mode},
                                        {"score", round.score},
                                        {"result", shared.game().plainScore(round.mode, round.score)},
                                        {"seed", exactJson(shared.verified().record().seed)},
                                        {"elapsed", qint64{round.elapsed}},
                                        {"assisted", round.assisted}}));
        return;
    }
    printTable({{"Game", "Mode", "Score", "Seed", "Seconds", "Assisted"},
                {round.game, round.mode, shared.game().plainScore(round.mode, round.score),
                 QString::number(shared.verified().record().seed),
                 QString::number(static_cast<double>(round.elapsed) / 1000, 'f', 1),
                 round.assisted ? "yes" : "no"}});
    print("Recomputed by replay. That shows the round is consistent, not who played it.\n");
}

} // namespace dotcade::cli
