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
        /// The subject's largest group grows.
        Gathers,
        /// Nothing simple can be said.
        Outlook,
    };

    Kind kind = Outlook;
    Clearing clearing;
    Colour subject = 0;
    /// The subject's dots that make the loop, the square or the group: before the move, and once they have
    /// fallen. Both are empty for a kind that has no subject.
    CellSet subjectsBefore;
    CellSet subjectsAfter;

    int subjectCount() const { return static_cast<int>(subjectsAfter.count()); }
    /// Every dot that the reason speaks of, before the move.
    CellSet mentioned() const { return clearing.cells | subjectsBefore; }
    /// Whether anyone can see on the board that this achieves more than another move there.
    bool outdoes(const Reason& other) const;
};

/// The path must be a move.
Reason explain(const Board& board, std::optional<int> movesLeft, const Path& path);

} // namespace dotcade::connect
