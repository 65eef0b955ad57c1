#include "rules/Tally.h"

#include <algorithm>

namespace dotcade::falling {

void Tally::addHit(const Dot& dot, Vector offset)
{
    m_score += dot.points();
    ++m_hits;
    ++bandOf(dot).hits;
    m_aims.push_back({.offset = offset, .radius = dot.radius(), .hit = true});
}

void Tally::addMiss(std::optional<Aim> aim)
{
    ++m_misses;
    if (aim) {
        m_aims.push_back(*aim);
    }
}

void Tally::addEscape(const Dot& dot)
{
    ++m_escapes;
    ++bandOf(dot).escapes;
}

std::optional<int> Tally::accuracy() const
{
    const int presses = m_hits + m_misses;
    return presses > 0 ? std::optional(100 * m_hits / presses) : std::nullopt;
}

SizeBand& Tally::bandOf(const Dot& dot)
{
    return *std::ranges::find_if(m_bands, [&](const SizeBand& band) { return dot.diameter <= band.largest; });
}

} // namespace dotcade::falling
