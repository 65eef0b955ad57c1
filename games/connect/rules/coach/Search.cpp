#include "rules/coach/Search.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace dotcade::connect::coach {
namespace {

/// Refills tried at each ply, after a loop and after a path. Loops leave few moves, so they are followed
/// further.
constexpr std::array<int, Search::Depth> LoopSamples = {1, 1, 0};
constexpr std::array<int, Search::Depth> PathSamples = {3, 0, 0};
/// Only the best move of a ply is followed, and the second if it is this close.
constexpr Value Rival = 3000;
/// In percent, how much of the network's promise can still be kept with so many moves left.
constexpr std::array Horizon = {0, 45, 70, 83, 91, 95, 100};

struct Rated {
    Move move;
    Value value = std::numeric_limits<Value>::min();
};

Value gainOf(const Move& move, int movesLeft)
{
    return 1000 * ((movesLeft == 1 ? move.points() : move.worth()) - UsualPoints);
}

/// If some paths make a loop for certain, the others are not worth the network's time.
void preferSureLoops(const Position& position, std::vector<Move>& paths)
{
    std::size_t kept = 0;
    for (const Move path : paths) {
        if (position.after(path).hasLoop()) {
            paths[kept++] = path;
        }
    }
    paths.resize(kept > 0 ? kept : paths.size());
}

} // namespace

Value Search::glance(const Position& position, const Move& move, int movesLeft)
{
    ++m_work;
    const int share = Horizon[std::min<std::size_t>(movesLeft - 1, Horizon.size() - 1)];
    return gainOf(move, movesLeft) + (share == 0 ? 0 : promiseOf(position.after(move)) * share / 100);
}

Value Search::sample(const Position& position, const Move& move, int movesLeft, Luck luck, int ply)
{
    if (movesLeft == 1) {
        return glance(position, move, movesLeft);
    }
    return gainOf(move, movesLeft) + bestPlay(position.after(move).refilled(luck), movesLeft - 1, luck, ply);
}

Value Search::bestPlay(const Position& position, int movesLeft, Luck luck, int ply)
{
    std::vector<Move>& moves = m_moves[ply];
    findMoves(position, Scope::LoopsFirst, moves);
    if (moves.empty()) {
        // It will be reshuffled, which is as good as an empty board about to be filled.
        return glance({}, {}, movesLeft);
    }
    const bool hasLoop = moves.front().isLoop();
    if (!hasLoop && movesLeft > 1) {
        m_work += std::ssize(moves) / 5; // What the test costs, in weighings.
        preferSureLoops(position, moves);
    }

    Rated first;
    Rated second;
    for (const Move& move : moves) {
        if (const Rated rated{move, glance(position, move, movesLeft)}; rated.value > first.value) {
            second = std::exchange(first, rated);
        } else if (rated.value > second.value) {
            second = rated;
        }
    }
    const int samples = (hasLoop ? LoopSamples : PathSamples)[ply];
    if (samples == 0 || movesLeft == 1) {
        return first.value;
    }

    Value best = std::numeric_limits<Value>::min();
    for (const Rated& rated : {first, second}) {
        if (rated.value >= first.value - Rival) {
            // The network's own opinion counts as a sample too, which steadies so few.
            Value sum = rated.value;
            for (int count = 0; count < samples; ++count) {
                const Luck next{Random(luck.seed).next(), luck.number * samples + count};
                sum += sample(position, rated.move, movesLeft, next, ply + 1);
            }
            best = std::max(best, sum / (samples + 1));
        }
    }
    return best;
}

} // namespace dotcade::connect::coach
