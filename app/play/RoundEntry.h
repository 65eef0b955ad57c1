#pragma once

#include "RoundKind.h"

namespace dotcade {

/// The live round as the store sees it: its uid and its player, who are fixed when it starts, and what its
/// kind adds to them.
struct RoundEntry {
    /// Gives the facts as if the round ended here, with this outcome.
    RankingFacts factsAt(const Outcome& outcome) const;
    KeptRound kept(const RoundRecord& record, const QDateTime& now) const;
    /// Nothing while the outcome has no score.
    std::optional<StoredRound> scored(const RoundRecord& record, const Outcome& outcome,
                                      const QDateTime& now) const;

    const RoundKind& kind;
    Table table;
    bool modeIsRanked = true;
    QString uid;
    PlayerId player = 0;
};

} // namespace dotcade
