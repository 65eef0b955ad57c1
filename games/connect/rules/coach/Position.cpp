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

Position Position::refilled(Luck luck) const
{
    const int choices = barred == NoColour ? ColourCount : ColourCount - 1;
    const Seed series = Random(luck.seed + static_cast<Seed>(luck.number / choices)).next();
    Position full{.colours = colours};
    for (Cells gaps = WholeBoard & ~occupied(); gaps != 0; gaps &= gaps - 1) {
        const Cells gap = lowestOf(gaps);
        Random random(series ^ gap);
        // Either stride passes every choice once in a series.
        const int stride = barred == NoColour ? random.between(1, 4) : 2 * random.below(2) + 1;
        const int choice = (random.below(20) + stride * (luck.number % choices)) % choices;
        full.colours[barred != NoColour && choice >= barred ? choice + 1 : choice] |= gap;
    }
    return full;
}

} // namespace dotcade::connect::coach
