#pragma once

#include "rules/Dot.h"

#include <array>
#include <optional>
#include <vector>

namespace dotcade::falling {

/// What became of the dots in a range of diameters.
struct SizeBand {
    int smallest = 0;
    int largest = 0;
    int hits = 0;
    int escapes = 0;
};

/// Where a press landed, seen from the centre of the dot it hit or nearly hit.
struct Aim {
    Vector offset;
    Distance radius = 0;
    bool hit = false;
};

/// The running account of a round.
class Tally {
public:
    void addHit(const Dot& dot, Vector offset);
    /// `aim` is empty for a press far from every dot.
    void addMiss(std::optional<Aim> aim);
    void addEscape(const Dot& dot);

    int score() const { return m_score; }
    int hits() const { return m_hits; }
    int misses() const { return m_misses; }
    int escapes() const { return m_escapes; }
    /// The percentage of presses that hit, rounded down so that 100 means no miss. Empty before the first.
    std::optional<int> accuracy() const;

    /// From the smallest dots to the largest.
    const std::array<SizeBand, 4>& bands() const { return m_bands; }
    const std::vector<Aim>& aims() const { return m_aims; }

private:
    SizeBand& bandOf(const Dot& dot);

    int m_score = 0;
    int m_hits = 0;
    int m_misses = 0;
    int m_escapes = 0;
    std::array<SizeBand, 4> m_bands{{{SmallestDiameter, 25}, {26, 50}, {51, 75}, {76, LargestDiameter}}};
    std::vector<Aim> m_aims;
};

} // namespace dotcade::falling
