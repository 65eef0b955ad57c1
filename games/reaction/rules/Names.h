#pragma once

#include "rules/Trial.h"

/// Names for files and statistics. Other programs read them, so they are never translated or changed.
namespace dotcade::reaction {

const char* idOf(InputKind input);
const char* idOf(Stamp stamp);
const char* idOf(Result result);

} // namespace dotcade::reaction
