#include "rules/Strategies.h"

#include "rules/coach/Coach.h"

#include <map>
#include <numeric>
#include <tuple>

namespace dotcade::connect {
namespace {

Grid<Cell> shuffledCells(Random& random)
{
    Grid<Cell> cells{};
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    return cells;
}

std::vector<Cell> extensionsOf(const Board& board, const Path& path)
{
    std::vector<Cell> cells;
    for (const Direction direction : Directions) {
        const std::optional<Cell> next = neighbour(path.back(), direction);
        if (next && board.canExtend(path, *next)) {
            cells.push_back(*next);
        }
    }
    return cells;
}

/// Stops at the first loop. Until then the dots form a tree, so it visits each of them once.
Path loopOrLongestFrom(const Board& board, Path path)
{
    Path longest = path;
    for (const Cell next : extensionsOf(board, path)) {
        path.push_back(next);
        Path found = loopOrLongestFrom(board, path);
        path.pop_back();
        if (isLoop(found)) {
            return found;
        }
        if (found.size() > longest.size()) {
            longest = std::move(found);
        }
    }
    return longest;
}

/// Of two ways to the same loop, the shorter is easier to watch.
auto merit(const Board& board, const Path& path)
{
    const Clearing clearing = board.clearingOf(path);
    return std::tuple(clearing.byLoop, clearing.dots(), -std::ssize(path));
}

/// Ordered by a number, so that every standard library lists the moves alike.
using MovesByEffect = std::map<std::pair<bool, unsigned long long>, Path>;

void collectMoves(const Board& board, Path& path, MovesByEffect& moves)
{
    for (const Cell next : extensionsOf(board, path)) {
        path.push_back(next);
        const Clearing clearing = board.clearingOf(path);
        moves.try_emplace({clearing.byLoop, clearing.cells.to_ullong()}, path);
        collectMoves(board, path, moves);
        path.pop_back();
    }
}

} // namespace

std::vector<Path> distinctMoves(const Board& board)
{
    MovesByEffect byEffect;
    for (Cell start = 0; start < CellCount; ++start) {
        Path path{start};
        collectMoves(board, path, byEffect);
    }
    std::vector<Path> moves;
    for (auto& [effect, path] : byEffect) {
        moves.push_back(std::move(path));
    }
    return moves;
}

int mostPoints(const Board& board)
{
    int most = 0;
    for (Cell start = 0; start < CellCount; ++start) {
        most = std::max(most, board.clearingOf(loopOrLongestFrom(board, {start})).points());
    }
    return most;
}

Path coachMove(const Board& board, std::optional<int> movesLeft, Random& /*random*/)
{
    return coach::bestMove(board, movesLeft).finish();
}

Path greedyMove(const Board& board, std::optional<int> /*movesLeft*/, Random& random)
{
    Path best;
    for (const Cell start : shuffledCells(random)) {
        Path path = loopOrLongestFrom(board, {start});
        if (best.empty() || merit(board, path) > merit(board, best)) {
            best = std::move(path);
        }
    }
    return best;
}

Path randomMove(const Board& board, std::optional<int> /*movesLeft*/, Random& random)
{
    const std::vector<Path> moves = distinctMoves(board);
    return moves[random.below(static_cast<int>(moves.size()))];
}

} // namespace dotcade::connect
