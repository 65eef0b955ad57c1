#include "rules/puzzle/Purpose.h"

namespace dotcade::connect::puzzle {
namespace {

int groupsIn(Cells dots)
{
    int count = 0;
    for (; dots != 0; dots ^= coach::groupsAround(coach::lowestOf(dots), dots)) {
        ++count;
    }
    return count;
}

} // namespace

Purpose purposeOf(const Puzzle& puzzle, const Position& position, const Clearing& clearing)
{
    const Cells cleared = coach::bitsOf(clearing.cells);
    const Position next = puzzle.after(position, cleared);
    if (puzzle.isSolved(next)) {
        return {Purpose::Solves};
    }
    if (clearing.byLoop) {
        return {Purpose::Loop};
    }
    if (std::popcount(next.anchors) < std::popcount(position.anchors)) {
        return {Purpose::FreesAnchor};
    }
    if (next.ice != position.ice) {
        return {Purpose::BreaksIce};
    }
    for (Colour colour = 0; colour < ColourCount; ++colour) {
        if (groupsIn(next.colours[colour]) < groupsIn(position.colours[colour] & ~cleared)) {
            return {Purpose::Joins, colour};
        }
    }
    if (next.anchors != position.anchors) {
        return {Purpose::LowersAnchor};
    }
    const Cells own = position.colours[clearing.colour];
    return {coach::groupsAround(cleared, own) != cleared ? Purpose::LeavesSome : Purpose::Unclear};
}

} // namespace dotcade::connect::puzzle
