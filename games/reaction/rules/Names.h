#pragma once

#include "rules/DuelPoint.h"

/// Names for files and statistics. Other programs read them, so they are never translated or changed.
namespace dotcade::reaction {

const char* idOf(InputKind input);
const char* idOf(Stamp stamp);
const char* idOf(Result result);
/// What a finished point of a duel came to for the side.
const char* idOf(const DuelPoint& point, int side);

} // namespace dotcade::reaction
