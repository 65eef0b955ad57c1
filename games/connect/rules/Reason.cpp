#include "rules/Reason.h"

#include "rules/Strategies.h"
#include "rules/coach/Position.h"

#include <algorithm>

namespace dotcade::connect {
namespace {

/// Stands for a dot that has yet to drop in.
constexpr Colour Unknown = ColourCount;
constexpr int SmallestGroupToMention = 4;

Board withUnknownRefill(const Board& board, const Clearing& clearing)
{
    Grid<Colour> colours = board.colours();
    collapse(colours, clearing.cells, [] { return Unknown; });
    return Board(colours);
}

/// Whether some square holds so many of the colour, and unknown dots otherwise.
bool hasSquare(const Board& board, Colour colour, int known)
{
    for (int row = 0; row + 1 < Side; ++row) {
        for (int column = 0; column + 1 < Side; ++column) {
            const Cell cell = cellAt(row, column);
            const std::array corners{board[cell], board[cell + 1], board[cell + Side],
                                     board[cell + Side + 1]};
            if (std::ranges::count(corners, colour) == known &&
                std::ranges::count(corners, Unknown) == std::ssize(corners) - known) {
                return true;
            }
        }
    }
    return false;
}

int largestGroup(coach::Cells cells)
{
    int largest = 0;
    while (cells != 0) {
        const coach::Cells group = coach::groupsAround(coach::lowestOf(cells), cells);
        largest = std::max(largest, std::popcount(group));
        cells ^= group;
    }
    return largest;
}

Reason effectOn(Colour subject, const Board& before, const Board& after, const Clearing& clearing)
{
    const coach::Cells earlier = coach::bitsOf(before.cellsOf(subject));
    const coach::Cells cells = coach::bitsOf(after.cellsOf(subject));
    const bool hasLoop = coach::loopsIn(cells) != 0;
    Reason reason{.clearing = clearing, .subject = subject, .groupSize = largestGroup(cells)};
    if (clearing.byLoop) {
        reason.kind = hasLoop ? Reason::LoopAndAnother : Reason::Loop;
    } else if (hasLoop && coach::loopsIn(earlier) != 0) {
        reason.kind = Reason::KeepsLoop;
    } else if (hasLoop) {
        reason.kind = hasSquare(after, subject, 4) ? Reason::MakesSquare : Reason::MakesLoop;
    } else if (hasSquare(after, subject, 3)) {
        reason.kind = Reason::NearSquare;
    } else if (reason.groupSize >= SmallestGroupToMention && reason.groupSize > largestGroup(earlier)) {
        reason.kind = Reason::Gathers;
    }
    return reason;
}

} // namespace

Reason explain(const Board& board, std::optional<int> movesLeft, const Path& path)
{
    const Clearing clearing = board.clearingOf(path);
    if (movesLeft == 1) {
        // What the move leaves behind no longer matters.
        const Reason::Kind lesser = clearing.byLoop ? Reason::Loop : Reason::Outlook;
        return {.kind = clearing.points() == mostPoints(board) ? Reason::MostPoints : lesser,
                .clearing = clearing};
    }
    const Board after = withUnknownRefill(board, clearing);
    std::array<Reason, ColourCount> reasons;
    for (Colour subject = 0; subject < ColourCount; ++subject) {
        reasons[subject] = effectOn(subject, board, after, clearing);
    }
    return std::ranges::min(reasons, {},
                            [](const Reason& reason) { return std::pair(reason.kind, -reason.groupSize); });
}

} // namespace dotcade::connect
