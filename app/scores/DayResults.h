#pragma once

#include "GameCatalog.h"
#include "ScoreStore.h"

#include <QMap>

namespace dotcade {

/// Holds what one player has earned in one day's challenge.
struct DayResults {
    /// Finds them for each day that has any. It throws StoreError.
    static QMap<QDate, DayResults> between(QDate first, QDate last, ScoreStore& store,
                                           const GameCatalog& catalog, PlayerId player);

    /// These are the ranked attempts.
    QList<StoredRound> rounds;
    /// Each game's level of the day has so many stars, on whichever day it was solved.
    QHash<const Game*, int> stars;
};

} // namespace dotcade
