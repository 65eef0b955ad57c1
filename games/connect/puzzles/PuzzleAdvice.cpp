#include "puzzles/PuzzleAdvice.h"

#include "Wording.h"
#include "rules/puzzle/Solver.h"

namespace dotcade::connect {

Job<PuzzleAdvice> PuzzleAdvice::seek(puzzle::Puzzle puzzle, std::vector<puzzle::Position> line)
{
    puzzle::Solver solver(puzzle);
    const puzzle::Solution solution = co_await solver.solve(line);
    PuzzleAdvice advice;
    if (solution.verdict == puzzle::Solution::GaveUp && solution.moves.empty()) {
        advice.move.words = tr("No hint: this board has too many ways to try them all.");
    } else if (solution.verdict == puzzle::Solution::Impossible) {
        advice.move.words = tr("This board has no solution.");
    } else if (solution.takeBack > 0) {
        advice.move.words = tr("There is no way on from here. Undo %n move(s).", nullptr, solution.takeBack);
    } else {
        const Board board = boardOf(line.back());
        const Path path = puzzle::MoveFinder::pathOf(line.back(), solution.moves.front());
        const Clearing clearing = board.clearingOf(path);
        const int further = static_cast<int>(solution.moves.size()) - 1;
        advice.colour = {
            .colour = clearing.colour,
            .words = tr("Look at the %1. Ask again for the path.").arg(Wording::dots(clearing.colour)),
            .marked = board.cellsOf(clearing.colour)};
        advice.move = {.path = path,
                       .colour = clearing.colour,
                       .words = reasonFor(purposeOf(puzzle, line.back(), clearing), clearing.colour, further),
                       .marked = clearing.cells};
    }
    co_return advice;
}

QString PuzzleAdvice::reasonFor(const puzzle::Purpose& purpose, Colour colour, int further)
{
    switch (purpose.kind) {
    case puzzle::Purpose::Solves:
        return tr("This move solves it");
    case puzzle::Purpose::Loop:
        return tr("This loop clears all the %1").arg(Wording::dots(colour));
    case puzzle::Purpose::FreesAnchor:
        return tr("This lets an anchor out");
    case puzzle::Purpose::BreaksIce:
        return tr("This breaks ice");
    case puzzle::Purpose::Joins:
        return tr("This brings the %1 together").arg(Wording::dots(purpose.subject));
    case puzzle::Purpose::LowersAnchor:
        return tr("This lowers an anchor");
    case puzzle::Purpose::LeavesSome:
        return tr("Take only these %1, and leave the rest for later").arg(Wording::dots(colour));
    case puzzle::Purpose::Unclear:
        break;
    }
    return tr("After this, it takes %n more move(s)", nullptr, further);
}

} // namespace dotcade::connect
