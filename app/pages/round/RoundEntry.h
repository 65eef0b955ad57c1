#pragma once

#include "StoredRound.h"
#include "core/RoundRecord.h"
#include "core/Rules.h"

namespace dotcade {

/// Who plays a live round and what it counts for: all that the store needs besides the play itself.
struct RoundEntry {
    KeptRound kept(const RoundRecord& record, const QDateTime& now) const;
    /// Nothing while the outcome has no score.
    std::optional<StoredRound> scored(const RoundRecord& record, const Outcome& outcome,
                                      const QDateTime& now) const;

    QString uid;
    PlayerId player = 0;
    Table table;
    /// As `KeptRound::ranked`.
    bool counts = true;
    Rival rival;
};

} // namespace dotcade
