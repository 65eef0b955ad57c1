#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {
namespace {

constexpr Cells FirstColumn = 0x3F;
/// A cell's index is eight times its column, plus its height.
constexpr int ColumnBits = 0b111000;

Cells columnAround(Cells cell)
{
    return FirstColumn << (std::countr_zero(cell) & ColumnBits);
}

/// Fills the hole that a thing has left: each thing above it drops into the next cell down.
void closeHole(Position& position, Cells hole, Cells cells)
{
    Cells above = position.things() & cells & columnAround(hole) & ~(hole - 1);
    // The solver spends most of its time here, and a stack without a gap in it drops in one shift.
    if ((above >> 1 & ~(above | hole)) == 0) {
        const auto drop = [above](Cells& things) { things = (things & ~above) | (things & above) >> 1; };
        std::ranges::for_each(position.colours, drop);
        drop(position.anchors);
        return;
    }
    for (; above != 0; above &= above - 1) {
        const Cells from = coach::lowestOf(above);
        for (Cells& colour : position.colours) {
            colour ^= (colour & from) != 0 ? from | hole : 0;
        }
        position.anchors ^= (position.anchors & from) != 0 ? from | hole : 0;
        hole = from;
    }
}

/// These cells and all below them.
Cells withCellsBelow(Cells cells)
{
    for (int row = 1; row < Side; ++row) {
        cells |= cells >> 1 & coach::WholeBoard;
    }
    return cells;
}

} // namespace

bool Puzzle::isSolved(const Position& position) const
{
    return (needsEveryDot() ? position.dots() : position.anchors | position.ice) == 0;
}

std::optional<Loss> Puzzle::plainLoss(const Position& position) const
{
    Cells mustGo = position.dots();
    if (!needsEveryDot()) {
        if (const Cells stranded = position.ice & ~withCellsBelow(position.dots())) {
            return Loss{Loss::UnreachableIce, stranded};
        }
        mustGo = withCellsBelow(position.anchors) | (position.ice & floor());
    }
    Cells linkable = 0;
    for (const Cells colour : position.colours) {
        // Without a POPCNT instruction, std::has_single_bit would take a twelfth of the solver's time.
        if (colour == coach::lowestOf(colour) && (colour & mustGo) != 0) {
            return Loss{Loss::LoneDot, colour};
        }
        linkable |= colour & coach::neighboursOf(colour);
    }
    return linkable == 0 ? std::optional(Loss()) : std::nullopt;
}

Cells Puzzle::floor() const
{
    // The top bit of each byte keeps a borrow within its column.
    const Cells fenced = cells | coach::BottomRow << 7;
    return cells & ~(fenced - coach::BottomRow);
}

Position Puzzle::after(Position position, Cells cleared) const
{
    position.ice &= ~cleared;
    for (Cells going = cleared; going != 0; going = position.anchors & floor()) {
        // From the top down, so that what has yet to go stays in its cell.
        for (Cells cell = std::bit_floor(going); cell != 0; cell = std::bit_floor(going ^= cell)) {
            for (Cells& colour : position.colours) {
                colour &= ~cell;
            }
            position.anchors &= ~cell;
            closeHole(position, cell, cells);
        }
    }
    return position;
}

Board boardOf(const Position& position)
{
    Grid<Colour> colours{};
    for (Cell cell = 0; cell < CellCount; ++cell) {
        const auto holdsIt = [cell](Cells colour) { return (colour & coach::bitOf(cell)) != 0; };
        const auto colour = std::ranges::find_if(position.colours, holdsIt) - position.colours.begin();
        colours[cell] = colour < ColourCount        ? static_cast<Colour>(colour)
                        : holdsIt(position.anchors) ? Anchor
                                                    : NoDot;
    }
    return Board(colours);
}

} // namespace dotcade::connect::puzzle
