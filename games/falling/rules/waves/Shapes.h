#pragma once

#include "rules/waves/Formation.h"

namespace dotcade::falling {

/// The spots of a shape, around any origin.
std::vector<Spot> drawShape(Shape shape, const Difficulty& difficulty, Random& random);

} // namespace dotcade::falling
