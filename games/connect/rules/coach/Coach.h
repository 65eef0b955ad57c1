#pragma once

#include "core/Job.h"
#include "rules/Board.h"

/// The coach sees what a player sees: a board that has a move, and the moves left, counting the coming one.
/// Without a limit it plans as if there were many. Its work is bounded by a count, so its answers repeat.
/// Every function is safe to call from any thread.
namespace dotcade::connect::coach {

Job<Path> bestMove(Board board, std::optional<int> movesLeft);

/// This compares a player's move with the coach's, over the same imagined refills.
struct Judgement {
    Path best;
    /// The move is expected to give away this many points over the rest of the round, and never fewer than 0.
    double loss = 0;
    /// A loss up to this size may be an error of the estimate.
    double noise = 0;

    bool isMistake() const { return loss > noise; }
};

Job<Judgement> judge(Board board, std::optional<int> movesLeft, Path played);

} // namespace dotcade::connect::coach
