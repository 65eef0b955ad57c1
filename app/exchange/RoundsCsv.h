#pragma once

#include "GameCatalog.h"
#include "StoredRound.h"

namespace dotcade {

/// Writes one row for each round, without its record.
QByteArray writeRoundsCsv(const QList<StoredRound>& rounds, const GameCatalog& catalog);

} // namespace dotcade
