#include "rules/coach/Position.h"

namespace dotcade::connect::coach {

Position Position::of(const Board& board)
{
    Position position;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        position.colours[board[cell]] |= bitOf(cell);
    }
    return position;
}

Position Position::after(const Move& move) const
{
    // A spare bit above each column stops a borrow, so one subtraction finds the lowest gap in all six.
    constexpr Cells Stops = BottomRow << 7;
    Position next{.colours = colours, .barred = move.loopColour};
    for (Cells gaps = move.cleared; gaps != 0;) {
        const Cells lowest = gaps & ~((gaps | Stops) - BottomRow);
        const Cells below = ((lowest | Stops) - BottomRow) & WholeBoard;
        for (Cells& colour : next.colours) {
            colour = (colour & below) | (colour >> 1 & WholeBoard & ~below);
        }
        gaps = (gaps ^ lowest) >> 1;
    }
    return next;
}

Position Position::refilled(Seed seed) const
{
    Position full{.colours = colours};
    for (Cells gaps = WholeBoard & ~occupied(); gaps != 0; gaps &= gaps - 1) {
        const Cells gap = lowestOf(gaps);
        Random random(seed ^ gap);
        int colour = random.below(ColourCount);
        while (colour == barred) {
            colour = random.below(ColourCount);
        }
        full.colours[colour] |= gap;
    }
    return full;
}

} // namespace dotcade::connect::coach
