// Prints, as JSON, the milliseconds that the puzzles' hints and new puzzles take.

#include "puzzles/Levels.h"
#include "puzzles/PuzzleModel.h"
#include "rules/puzzle/Generator.h"
#include "rules/puzzle/MoveFinder.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

constexpr int WalksPerLevel = 10;
constexpr Seed NewPuzzles = 100;

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Asks for a hint at every position of a line of random moves, most of them wrong.
void walk(const puzzle::Puzzle& board, Random& random, QJsonArray& times)
{
    puzzle::MoveFinder finder(std::numeric_limits<std::int64_t>::max());
    for (std::vector line{board.start}; !board.isSolved(line.back());) {
        times.append(millisecondsFor([&] { PuzzleModel::advise(board, line); }));
        const std::vector<puzzle::Cells>& moves = finder.movesOf(line.back());
        if (moves.empty()) {
            return;
        }
        line.push_back(board.after(line.back(), moves[random.below(static_cast<int>(moves.size()))]));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Random random(1);
    QJsonArray hints;
    for (const LevelGroup& group : Levels::groups()) {
        for (const ModeInfo& mode : group.levels) {
            for (int count = 0; count < WalksPerLevel; ++count) {
                walk(puzzle::readBoard(mode.level.value().board.toStdString()), random, hints);
            }
        }
    }
    QJsonObject times{{"hints", hints}};
    for (int difficulty = 0; difficulty < puzzle::DifficultyCount; ++difficulty) {
        QJsonArray made;
        for (Seed seed = 0; seed < NewPuzzles; ++seed) {
            made.append(millisecondsFor([&] { puzzle::makeLevel(difficulty, seed); }));
        }
        times[Levels::describe().difficulties[difficulty]] = made;
    }
    QTextStream(stdout) << QJsonDocument(times).toJson();
    return 0;
}
