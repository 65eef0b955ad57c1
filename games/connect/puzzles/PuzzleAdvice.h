#pragma once

#include "board/Hint.h"
#include "rules/puzzle/Purpose.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// A puzzle's hint comes in two steps: the colour, and then the path with its reason.
struct PuzzleAdvice {
    Q_DECLARE_TR_FUNCTIONS(PuzzleAdvice)

public:
    /// Works it out for the last position of a line, on any thread.
    static Job<PuzzleAdvice> seek(puzzle::Puzzle puzzle, std::vector<puzzle::Position> line);

    /// It costs nothing to hear that a position is lost, or that there is no hint.
    bool isFree() const { return move.path.empty(); }

    Advice colour;
    Advice move;

private:
    static QString reasonFor(const puzzle::Purpose& purpose, Colour colour, int further);
};

} // namespace dotcade::connect
