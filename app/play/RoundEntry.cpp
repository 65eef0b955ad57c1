#include "RoundEntry.h"

#include "RecordBytes.h"

namespace dotcade {

RankingFacts RoundEntry::factsAt(const Outcome& outcome) const
{
    return {.origin = kind.origin(),
            .modeIsRanked = modeIsRanked,
            .helped = outcome.assisted,
            .withinTheRules = outcome.ranked};
}

KeptRound RoundEntry::kept(const RoundRecord& record, const QDateTime& now) const
{
    return {.uid = uid,
            .player = player,
            .game = table.game,
            .mode = table.mode,
            .ranked = isRanked({.origin = kind.origin()}), // The record holds the rest.
            .challenge = table.challenge,
            .keptAt = now,
            .record = toBytes(record),
            .rival = kind.terms().rival,
            .levelDay = kind.terms().levelDay};
}

std::optional<StoredRound> RoundEntry::scored(const RoundRecord& record, const Outcome& outcome,
                                              const QDateTime& now) const
{
    if (!outcome.score) {
        return {};
    }
    return StoredRound{.uid = uid,
                       .player = player,
                       .game = table.game,
                       .mode = table.mode,
                       .epoch = table.epoch,
                       .score = *outcome.score,
                       .ranked = isRanked(factsAt(outcome)),
                       .assisted = outcome.assisted,
                       .device = QString::fromStdString(outcome.device),
                       .challenge = table.challenge,
                       .playedAt = now,
                       .elapsed = record.elapsed,
                       .record = toBytes(record)};
}

} // namespace dotcade
