#pragma once

#include "core/Job.h"
#include "rules/draft/Draft.h"

namespace dotcade::connect::puzzle {

/// Changes one or two cells of a solvable draft so that its proved par rises, or as few cells as it can of
/// any other so that it has a solution. The result is empty if it finds no such change. The draft must have a
/// dot.
Job<std::optional<Draft>> improved(Draft draft, Seed seed);

} // namespace dotcade::connect::puzzle
