#pragma once

#include "rules/Dot.h"

#include <optional>
#include <span>

/// Which dot a press means. `dots` are in the order of their appearance.
namespace dotcade::falling {

/// The topmost dot whose circle holds the point: the smallest, and of equal ones the newest.
std::optional<Dot> dotUnder(std::span<const Dot> dots, Distance fallen, Vector point);

/// The dot with the nearest centre, if that is within 22 px.
std::optional<Dot> dotNearFinger(std::span<const Dot> dots, Distance fallen, Vector point);

/// The dot that a miss was probably meant for: the nearest of those whose edge is within 40 px.
std::optional<Dot> dotAimedAt(std::span<const Dot> dots, Distance fallen, Vector point);

} // namespace dotcade::falling
