#include "Commands.h"
#include "Invitation.h"
#include "Output.h"
#include "ShareCode.h"
#include "SharedRound.h"
#include "Text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

/// A board's rows may each be an operand.
QString puzzleTextIn(const QStringList& operands)
{
    const QString text = operands.join(' ');
    if (text != "-" && !QFileInfo(text).isFile()) {
        return operands.join('\n');
    }
    return QString::fromUtf8(toPlainUtf8(readOperand(text, ShareCode::MostMegabytes), '/'));
}

Invitation levelIn(const QString& text, const GameCatalog& catalog)
{
    if (ShareCode::beginsIn(text)) {
        const ShareCode::Content code = ShareCode::read(text);
        if (code.version != ShareCode::RoundVersion) {
            return Invitation::of(code.bytes);
        }
        const StoredRound round = SharedRound::inSteps(catalog, code.bytes).finish().round();
        return {round.game, round.mode};
    }
    QString fault = "No game in this build reads boards.";
    for (const Game* game : catalog.games()) {
        try {
            if (game->facts().tool) {
                return {game->id(), game->plugin().levelWith(text)};
            }
        } catch (const BoardError& error) {
            fault = error.message;
        }
    }
    throw Failure(Failure::Failed, fault);
}

QJsonArray toJson(const QList<QList<QPoint>>& moves)
{
    QJsonArray json;
    for (const QList<QPoint>& move : moves) {
        QJsonArray cells;
        for (const QPoint cell : move) {
            cells.append(QJsonArray{cell.y() + 1, cell.x() + 1});
        }
        json.append(cells);
    }
    return json;
}

void printProof(const LevelProof& proof, const QString& code)
{
    const QString solvable = proof.isSolvable.value_or(false) ? "yes" : "no";
    const QString noPar = proof.isSolvable == false ? "none" : "not proved";
    QList<QStringList> rows{{"Board", proof.level.board},
                            {"Solvable", proof.isSolvable ? solvable : "unknown"},
                            {"Par", proof.level.isProved ? QString::number(proof.level.par) : noPar},
                            {"Code", code}};
    for (int number = 1; const QList<QPoint>& move : proof.moves) {
        QStringList cells;
        for (const QPoint cell : move) {
            cells.append(QString("%1,%2").arg(cell.y() + 1).arg(cell.x() + 1));
        }
        rows.append({QString("Move %1").arg(number++), cells.join(' ')});
    }
    printTable(rows);
}

} // namespace

void solve(const Arguments& arguments, const GameCatalog& catalog)
{
    const Invitation puzzle = levelIn(puzzleTextIn(arguments.operands()), catalog);
    const Game* game = catalog.find(puzzle.game);
    if (!game || !game->facts().tool || !game->hasLevel(puzzle.level)) {
        throw Failure(Failure::Failed, "This code holds no puzzle that this version can solve.");
    }
    const LevelProof proof = game->plugin().prove(puzzle.level).finish();
    if (!arguments.has("json")) {
        printProof(proof, puzzle.code());
        return;
    }
    print(QJsonDocument(QJsonObject{{"board", proof.level.board},
                                    {"solvable", proof.isSolvable ? *proof.isSolvable : QJsonValue()},
                                    {"par", proof.level.isProved ? proof.level.par : QJsonValue()},
                                    {"moves", toJson(proof.moves)},
                                    {"code", puzzle.code()}}));
}

} // namespace dotcade::cli
