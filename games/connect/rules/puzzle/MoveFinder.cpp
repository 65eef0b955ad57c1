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

constexpr int StepsPerPause = 4096;

void sortWithoutRepeats(std::vector<Cells>& moves)
{
    std::ranges::sort(moves);
    moves.erase(std::ranges::unique(moves).begin(), moves.end());
}

Job<std::vector<Cells>> unionOf(std::vector<Cells> left, std::vector<Cells> right)
{
    std::vector<Cells> both;
    both.reserve(left.size() + right.size());
    auto one = left.begin();
    auto other = right.begin();
    for (int count = 1; one != left.end() || other != right.end(); ++count) {
        const bool isLeftLower = other == right.end() || (one != left.end() && *one < *other);
        const Cells lowest = isLeftLower ? *one++ : *other++;
        if (both.empty() || both.back() != lowest) {
            both.push_back(lowest);
        }
        if (count % StepsPerPause == 0) {
            co_await Pause();
        }
    }
    co_return both;
}

/// Sorting millions of moves at once could not pause, so batches are sorted and then merged. This merges the
/// latest with those of the earlier ones that are not much larger, or with all of them.
Job<std::vector<Cells>> merged(std::vector<Cells> latest, std::vector<std::vector<Cells>>& earlier,
                               bool withAll)
{
    while (!earlier.empty() && (withAll || earlier.back().size() <= 2 * latest.size())) {
        latest = co_await unionOf(std::move(earlier.back()), std::move(latest));
        earlier.pop_back();
        co_await Pause();
    }
    co_return latest;
}

} // namespace

Job<std::vector<Cells>> MoveFinder::find(Position position, bool withLoops)
{
    constexpr std::size_t UsualMoves = 64;
    std::vector<std::vector<Cells>> batches;
    std::vector<Cells> batch;
    batch.reserve(UsualMoves);
    m_depth = 0;
    for (const Cells colour : position.colours) {
        if (withLoops && coach::loopsIn(colour) != 0) {
            batch.push_back(colour);
        }
        for (Cells firsts = colour & coach::neighboursOf(colour); firsts != 0; firsts &= firsts - 1) {
            while (!walk(coach::lowestOf(firsts), colour, batch)) {
                sortWithoutRepeats(batch);
                batches.push_back(co_await merged(batch, batches, false));
                batch.clear();
                co_await Pause();
            }
        }
    }
    sortWithoutRepeats(batch);
    if (!batches.empty()) {
        batch = co_await merged(std::move(batch), batches, true);
    }
    co_return batch;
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

bool MoveFinder::walk(Cells first, Cells colour, std::vector<Cells>& moves)
{
    if (m_depth == 0) {
        m_trail[m_depth++] = {.untried = first};
    }
    while (m_depth > 0) {
        Link& last = m_trail[m_depth - 1];
        if (last.untried == 0 || (last.linked != 0 && isSpent())) {
            --m_depth;
            continue;
        }
        const Cells end = coach::lowestOf(last.untried);
        const Cells linked = last.linked | end;
        last.untried ^= end;
        m_trail[m_depth++] = {linked, coach::neighboursOf(end) & colour & ~linked};
        // Each path is met from both of its ends.
        if (end > first) {
            moves.push_back(linked);
        }
        if (--m_stepsLeft % StepsPerPause == 0) {
            return false;
        }
    }
    return true;
}

} // namespace dotcade::connect::puzzle
