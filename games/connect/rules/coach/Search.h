#pragma once

#include "rules/coach/Moves.h"
#include "rules/coach/Network.h"

namespace dotcade::connect::coach {

/// Sampled expectimax over the value network. It knows only the position and the moves left: every refill
/// that it tries comes from the `Luck` it is given.
class Search {
public:
    /// The move's worth and the network's opinion of what it leaves. `movesLeft` includes the move.
    Value glance(const Position& position, const Move& move, int movesLeft);
    /// The move's worth and the best play after one imagined refill. Averaged over many, it refines `glance`.
    Value sample(const Position& position, const Move& move, int movesLeft, Luck luck, int ply = 0);

    /// How many positions it has weighed.
    std::int64_t work() const { return m_work; }

    static constexpr int Depth = 3;

private:
    Value bestPlay(const Position& position, int movesLeft, Luck luck, int ply);

    std::int64_t m_work = 0;
    /// One for each ply, so that the search does not allocate.
    std::array<std::vector<Move>, Depth> m_moves;
};

} // namespace dotcade::connect::coach
