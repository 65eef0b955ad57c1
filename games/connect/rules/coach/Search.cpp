#include "rules/coach/Search.h"

#include <algorithm>
#include <limits>

namespace dotcade::connect::coach {
namespace {

constexpr int Plies = 2;
/// At each ply only the best move is followed, and the second if it is this close.
constexpr Value Rival = 3000;
/// Refills that are tried after each of them.
constexpr std::array<int, 2> Samples = {4, 2};
constexpr int Trust = 1;

/// In percent, how much of the network's promise can still be kept with so many moves left.
constexpr std::array Horizon = {0, 45, 70, 83, 91, 95, 100};

Value gainOf(const Move& move)
{
    return 1000 * (move.points() - UsualPoints);
}

struct Rated {
    Move move;
    Value value = std::numeric_limits<Value>::min();
};

} // namespace

Value Search::glance(const Position& position, const Move& move, int movesLeft)
{
    ++m_work;
    const int share = Horizon[std::min<std::size_t>(movesLeft - 1, Horizon.size() - 1)];
    return gainOf(move) + (share == 0 ? 0 : promiseOf(position.after(move)) * share / 100);
}

Value Search::sample(const Position& position, const Move& move, int movesLeft, Seed seed)
{
    if (movesLeft == 1) {
        return glance(position, move, movesLeft);
    }
    return gainOf(move) + bestPlay(position.after(move).refilled(seed), movesLeft - 1, 0, seed);
}

Value Search::bestPlay(const Position& position, int movesLeft, int ply, Seed seed)
{
    std::vector<Move>& moves = m_moves[ply];
    findMoves(position, Scope::LoopsFirst, moves);
    if (moves.empty()) {
        // It will be reshuffled, which is as good as an empty board about to be filled.
        return glance({}, {}, movesLeft);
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
    if (ply + 1 == Plies || movesLeft == 1) {
        return first.value;
    }

    Value best = std::numeric_limits<Value>::min();
    for (const Rated& rated : {first, second}) {
        if (rated.value >= first.value - Rival) {
            const Position left = position.after(rated.move);
            Random luck(seed);
            // The network's own opinion counts as a sample too, which steadies so few.
            Value sum = rated.value * Trust;
            for (int count = 0; count < Samples[ply]; ++count) {
                const Seed next = luck.next();
                sum += gainOf(rated.move) + bestPlay(left.refilled(next), movesLeft - 1, ply + 1, next);
            }
            best = std::max(best, sum / (Samples[ply] + Trust));
        }
    }
    return best;
}

} // namespace dotcade::connect::coach
