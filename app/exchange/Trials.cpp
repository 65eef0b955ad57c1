#include "Trials.h"

#include "VerifiedRecord.h"

namespace dotcade {

bool Trials::add(const StoredRound& round)
{
    const VerifiedRecord verified(m_game, round.record);
    if (!verified.succeeded()) {
        return false;
    }
    const QVariantList shared = {round.uid, round.playedAt.toString(Qt::ISODateWithMs), round.playerName,
                                 round.mode, round.ranked};
    for (const QVariantList& trial : m_game.plugin().trials(verified.rules())) {
        m_rows.append(shared + trial);
    }
    return true;
}

QStringList Trials::columns() const
{
    return QStringList{"round", "played_at", "player", "mode", "ranked"} + m_game.facts().trialColumns;
}

Csv Trials::csv() const
{
    Csv csv(columns());
    for (const QVariantList& row : m_rows) {
        csv.addRow(row);
    }
    return csv;
}

} // namespace dotcade
