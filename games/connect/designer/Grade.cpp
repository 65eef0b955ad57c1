#include "Grade.h"

#include "rules/puzzle/Solver.h"

#include <cmath>
#include <unordered_map>

namespace dotcade::connect::puzzle {
namespace {

constexpr int Never = 100;

/// Describes the shortest solutions from one position.
struct Prospect {
    int moves = Never;
    double lines = 0;
    double chance = 0;
    bool needsLoop = true;
};

struct Explorer {
    Prospect explore(const Position& position)
    {
        if (puzzle.isSolved(position)) {
            return {0, 1, 1, false};
        }
        if (puzzle.plainLoss(position) || isSpent()) {
            return {};
        }
        if (const auto found = known.find(position); found != known.end()) {
            return found->second;
        }
        Prospect best;
        const std::vector<Cells> moves = finder.movesOf(position).finish();
        for (const Cells move : moves) {
            const bool isLoop = std::ranges::count(position.colours, move) > 0 && coach::loopsIn(move) != 0;
            offersLoop = offersLoop || isLoop;
            const Prospect next = explore(puzzle.after(position, move));
            best = next.moves + 1 < best.moves ? Prospect{next.moves + 1} : best;
            if (next.moves + 1 == best.moves) {
                best.lines += next.lines;
                best.chance += next.chance / static_cast<double>(moves.size());
                best.needsLoop = best.needsLoop && (isLoop || next.needsLoop);
            }
        }
        return known[position] = best;
    }

    bool isSpent() const { return known.size() > mostPositions || finder.isSpent(); }

    const Puzzle& puzzle;
    std::size_t mostPositions;
    MoveFinder finder{60 * static_cast<std::int64_t>(mostPositions)};
    std::unordered_map<Position, Prospect, decltype(&hashOf)> known{1024, hashOf};
    bool offersLoop = false;
};

} // namespace

std::optional<Grade> gradeOf(const Puzzle& puzzle, std::size_t mostPositions)
{
    Explorer explorer{puzzle, mostPositions};
    const Prospect prospect = explorer.explore(puzzle.start);
    if (explorer.isSpent()) {
        return {};
    }
    if (prospect.moves == Never) {
        return Grade{.positions = explorer.known.size()};
    }
    return Grade{prospect.moves,     explorer.known.size(), prospect.lines, -std::log2(prospect.chance),
                 prospect.needsLoop, explorer.offersLoop};
}

} // namespace dotcade::connect::puzzle
