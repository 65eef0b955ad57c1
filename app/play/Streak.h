#pragma once

#include "Attempts.h"

namespace dotcade {

/// Counts how many days in a row the player has taken part, up to `now` in their own time zone. A streak
/// stands until a whole day is missed. A date that is skipped on the way east is not missed.
int streakOf(const PlayedDays& days, const QDateTime& now);

} // namespace dotcade
