#pragma once

#include "rules/Dot.h"

#include <QPointF>

namespace dotcade::falling {

/// From the rules' whole numbers to the field units that views use.
inline double toUnits(Distance distance)
{
    return static_cast<double>(distance) / Pixel;
}

inline QPointF toUnits(Vector vector)
{
    return {toUnits(vector.x), toUnits(vector.y)};
}

} // namespace dotcade::falling
