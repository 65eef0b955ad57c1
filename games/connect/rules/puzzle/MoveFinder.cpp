#include "rules/puzzle/MoveFinder.h"

#include "rules/coach/Moves.h"

namespace dotcade::connect::puzzle {
namespace {

/// Goes on from the path's end through all that is left, if it can.
bool linkAll(Path& path, Cells left)
{
    const Cells onward = path.empty() ? left : coach::neighboursOf(coach::bitOf(path.back())) & left;
    for (Cells choices = onward; choices != 0; choices &= choices - 1) {
        path.push_back(coach::cellOf(coach::lowestOf(choices)));
        if (linkAll(path, left ^ coach::lowestOf(choices))) {
            return true;
        }
        path.pop_back();
    }
    return left == 0;
}

} // namespace

const std::vector<Cells>& MoveFinder::movesOf(const Position& position)
{
    m_moves.clear();
    for (const Cells colour : position.colours) {
        if (coach::loopsIn(colour) != 0) {
            m_moves.push_back(colour);
        }
        for (Cells firsts = colour & coach::neighboursOf(colour); firsts != 0; firsts &= firsts - 1) {
            const Cells first = coach::lowestOf(firsts);
            extend(first, first, first, colour);
        }
    }
    std::ranges::sort(m_moves);
    m_moves.erase(std::ranges::unique(m_moves).begin(), m_moves.end());
    return m_moves;
}

Path MoveFinder::pathOf(const Position& position, Cells cleared)
{
    const auto colour = std::ranges::find(position.colours, cleared) - position.colours.begin();
    if (colour < ColourCount && coach::loopsIn(cleared) != 0) {
        return coach::pathOf({cleared, static_cast<int>(colour)});
    }
    Path path;
    linkAll(path, cleared);
    return path;
}

void MoveFinder::extend(Cells linked, Cells end, Cells first, Cells colour)
{
    // Each path is met from both of its ends.
    if (end > first) {
        m_moves.push_back(linked);
    }
    --m_stepsLeft;
    for (Cells onward = coach::neighboursOf(end) & colour & ~linked; onward != 0 && !isSpent();
         onward &= onward - 1) {
        const Cells next = coach::lowestOf(onward);
        extend(linked | next, next, first, colour);
    }
}

} // namespace dotcade::connect::puzzle
