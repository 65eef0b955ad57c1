#include "rules/puzzle/MoveCache.h"

namespace dotcade::connect::puzzle {
namespace {

/// Removes one group from dots that each have a neighbour, and returns it.
Cells takeGroup(Cells& dots)
{
    const Cells group = coach::groupsAround(coach::lowestOf(dots), dots);
    dots ^= group;
    return group;
}

} // namespace

bool MoveCache::list(const Colours& colours, std::vector<Cells>& moves) const
{
    moves.clear();
    for (const Cells colour : colours) {
        const bool hasLoop = coach::loopsIn(colour) != 0;
        for (Cells linkable = colour & coach::neighboursOf(colour); linkable != 0;) {
            const Cells group = takeGroup(linkable);
            const int shift = std::countr_zero(group);
            const auto shape = m_shapes.find(group >> shift);
            if (shape == m_shapes.end()) {
                return false;
            }
            for (const Cells move : shape->second) {
                if (!hasLoop || move << shift != colour) {
                    moves.push_back(move << shift);
                }
            }
        }
        if (hasLoop) {
            moves.push_back(colour);
        }
    }
    return true;
}

Job<std::int64_t> MoveCache::learn(Colours colours, std::int64_t mostSteps)
{
    // It then holds about 16 MB. Each shape costs as much as a dozen moves.
    constexpr std::size_t MostSize = 2'000'000;
    constexpr std::size_t SizeOfShape = 12;
    if (m_size > MostSize) {
        m_shapes.clear();
        m_size = 0;
    }
    std::int64_t steps = 0;
    for (const Cells colour : colours) {
        for (Cells linkable = colour & coach::neighboursOf(colour); linkable != 0;) {
            const Cells group = takeGroup(linkable);
            if (const Cells shape = group >> std::countr_zero(group); !m_shapes.contains(shape)) {
                MoveFinder finder(mostSteps);
                std::vector<Cells> moves = co_await finder.pathsIn(shape);
                steps += mostSteps - finder.stepsLeft();
                m_isComplete = m_isComplete && !finder.isSpent();
                m_size += moves.size() + SizeOfShape;
                m_shapes[shape] = std::move(moves);
            }
        }
    }
    co_return steps;
}

} // namespace dotcade::connect::puzzle
