#pragma once

#include "core/Bits.h"

#include <QString>

namespace dotcade {

/// Why a record could not be decoded, as a clause for the player.
QString describeRecordFault(FormatError::Kind kind);

} // namespace dotcade
