#include "round/RoundEntry.h"

#include "RecordBytes.h"

namespace dotcade {

KeptRound RoundEntry::kept(const RoundRecord& record, const QDateTime& now) const
{
    return {.uid = uid,
            .player = player,
            .game = table.game,
            .mode = table.mode,
            .ranked = counts,
            .challenge = table.challenge,
            .keptAt = now,
            .record = toBytes(record),
            .rival = rival};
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
                       .ranked = counts && outcome.ranked && !outcome.assisted,
                       .assisted = outcome.assisted,
                       .device = QString::fromStdString(outcome.device),
                       .challenge = table.challenge,
                       .playedAt = now,
                       .elapsed = record.elapsed,
                       .record = toBytes(record)};
}

} // namespace dotcade
