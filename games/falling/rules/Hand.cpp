#include "rules/Hand.h"

#include "rules/Commands.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace dotcade::falling {
namespace {

int toFieldPixel(Distance distance)
{
    return std::clamp(static_cast<int>((distance + Pixel / 2) / Pixel), 0, FieldSize);
}

} // namespace

// Fitts's law: each doubling of the distance, measured in diameters, adds the same time.
Millis Hand::timeToReach(Vector centre, Distance radius) const
{
    const Vector way = centre - m_place;
    const Distance diameters = std::max(std::abs(way.x), std::abs(way.y)) / (2 * radius);
    const auto doublings = static_cast<Millis>(std::bit_width(static_cast<std::uint64_t>(diameters)));
    return (180 + 90 * doublings) * m_dexterity.time / 100;
}

Command Hand::pressOn(Vector centre, Distance spread)
{
    m_place = centre;
    m_place.x += scatter(spread);
    m_place.y += scatter(spread);
    return pressAt(toFieldPixel(m_place.x), toFieldPixel(m_place.y));
}

// The sum of three draws is bell-shaped.
Distance Hand::scatter(Distance spread)
{
    const auto widest = static_cast<int>(spread * m_dexterity.scatter / 100);
    Distance sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += m_random.between(-widest, widest);
    }
    return sum;
}

} // namespace dotcade::falling
