#pragma once

#include "rules/Board.h"

namespace dotcade::connect {

/// What a move achieves. It counts only on dots that are on the board, so it holds whatever drops in.
struct Reason {
    /// The first that applies.
    enum Kind {
        /// On the last move, nothing scores more.
        MostPoints,
        /// A loop, after which the subject has one.
        LoopAndAnother,
        Loop,
        /// The subject had no loop, and falls into one.
        MakesSquare,
        MakesLoop,
        /// The subject had a loop, and still has one.
        KeepsLoop,
        /// One new dot in the subject's colour would complete a square.
        NearSquare,
        /// The subject's largest group grows to `groupSize`.
        Gathers,
        /// Nothing simple can be said.
        Outlook,
    };

    Kind kind = Outlook;
    Clearing clearing;
    Colour subject = 0;
    int groupSize = 0;
};

/// The path must be a move.
Reason explain(const Board& board, std::optional<int> movesLeft, const Path& path);

} // namespace dotcade::connect
