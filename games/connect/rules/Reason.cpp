#include "rules/Reason.h"

#include "rules/Strategies.h"
#include "rules/coach/Position.h"

#include <algorithm>
#include <numeric>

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

/// The cells from which the move drops dots into these, which must not be those of new dots.
CellSet originsOf(const CellSet& cells, const Clearing& clearing)
{
    Grid<Cell> origins{};
    std::iota(origins.begin(), origins.end(), 0);
    collapse(origins, clearing.cells, [] { return CellCount; });
    CellSet before;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (cells[cell]) {
            before.set(origins[cell]);
        }
    }
    return before;
}

/// The colour's dots in a square that holds so many of them, and unknown dots otherwise. Or else none.
coach::Cells squareWith(const Board& board, Colour colour, int known)
{
    constexpr int Corners = 4;
    const coach::Cells own = coach::bitsOf(board.cellsOf(colour));
    const coach::Cells unknown = coach::bitsOf(board.cellsOf(Unknown));
    for (int row = 0; row + 1 < Side; ++row) {
        for (int column = 0; column + 1 < Side; ++column) {
            const Cell cell = cellAt(row, column);
            const coach::Cells square = coach::bitOf(cell) | coach::bitOf(cell + 1) |
                                        coach::bitOf(cell + Side) | coach::bitOf(cell + Side + 1);
            if (std::popcount(square & own) == known && std::popcount(square & unknown) == Corners - known) {
                return square & own;
            }
        }
    }
    return 0;
}

coach::Cells largestGroup(coach::Cells cells)
{
    coach::Cells largest = 0;
    while (cells != 0) {
        const coach::Cells group = coach::groupsAround(coach::lowestOf(cells), cells);
        largest = std::popcount(group) > std::popcount(largest) ? group : largest;
        cells ^= group;
    }
    return largest;
}

Reason effectOn(Colour subject, const Board& before, const Board& after, const Clearing& clearing)
{
    const auto reason = [&](Reason::Kind kind, coach::Cells subjects) {
        const CellSet fallen = coach::setOf(subjects);
        return Reason{kind, clearing, subject, originsOf(fallen, clearing), fallen};
    };
    const coach::Cells earlier = coach::bitsOf(before.cellsOf(subject));
    const coach::Cells cells = coach::bitsOf(after.cellsOf(subject));
    const coach::Cells square = squareWith(after, subject, 4);
    const coach::Cells loop = square != 0 ? square : coach::loopsIn(cells);
    if (clearing.byLoop) {
        return reason(loop != 0 ? Reason::LoopAndAnother : Reason::Loop, loop);
    }
    if (loop != 0 && coach::loopsIn(earlier) != 0) {
        return reason(Reason::KeepsLoop, loop);
    }
    if (loop != 0) {
        return reason(square != 0 ? Reason::MakesSquare : Reason::MakesLoop, loop);
    }
    if (const coach::Cells corners = squareWith(after, subject, 3)) {
        return reason(Reason::NearSquare, corners);
    }
    const coach::Cells group = largestGroup(cells);
    const bool gathers = std::popcount(group) >= SmallestGroupToMention &&
                         std::popcount(group) > std::popcount(largestGroup(earlier));
    return gathers ? reason(Reason::Gathers, group) : reason(Reason::Outlook, 0);
}

/// The three ways to leave a loop are worth the same.
Reason::Kind gradeOf(Reason::Kind kind)
{
    return kind == Reason::MakesLoop || kind == Reason::KeepsLoop ? Reason::MakesSquare : kind;
}

} // namespace

bool Reason::outdoes(const Reason& other) const
{
    if (clearing.byLoop && other.clearing.byLoop && clearing.dots() > other.clearing.dots()) {
        return true;
    }
    if (kind == Gathers && other.kind == Gathers) {
        return subjectCount() > other.subjectCount();
    }
    return gradeOf(kind) < gradeOf(other.kind);
}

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
    return std::ranges::min(
        reasons, {}, [](const Reason& reason) { return std::pair(reason.kind, -reason.subjectCount()); });
}

} // namespace dotcade::connect
