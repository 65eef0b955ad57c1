#pragma once

#include "rules/Board.h"

/// The coach sees what a player sees: a board that has a move, and the moves left, counting the coming one.
/// Without a limit it plans as if there were many. Its work is bounded by a count, so its answers repeat.
/// Every function is safe to call from any thread.
namespace dotcade::connect::coach {

Path bestMove(const Board& board, std::optional<int> movesLeft);

/// A player's move beside the coach's, over the same imagined refills.
struct Judgement {
    Path best;
    /// Expected points given away over the rest of the round. Never negative.
    double loss = 0;
    /// A loss up to this size may be an error of the estimate.
    double noise = 0;

    bool isMistake() const { return loss > noise; }
};

Judgement judge(const Board& board, std::optional<int> movesLeft, const Path& played);

} // namespace dotcade::connect::coach
