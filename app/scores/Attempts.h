#pragma once

#include "ScoreStore.h"

#include <QMap>

namespace dotcade {

/// The time zones in which a player took part in one day's challenge, as `Attempt::utcOffset`.
struct DayZones {
    std::optional<int> westmost;
    std::optional<int> eastmost;
};
using PlayedDays = QMap<QDate, DayZones>;

/// Knows a player's part in the daily challenges. A stored daily round shows an attempt too, so a backup
/// brings them back. Only RoundKeeper changes them.
class Attempts {
public:
    Attempts(ScoreStore& store, PlayerId player)
        : m_database(store.database()), m_player(store.resolve(player))
    {
    }

    /// Lists those of every player.
    static QList<Attempt> all(ScoreStore& store);

    bool hasBegun(const QString& challenge, const QString& game);
    bool hasSolvedLevel(const QString& challenge, const QString& game);
    PlayedDays days();

private:
    friend class RoundKeeper;

    /// Returns how many attempts that added: 1 or 0.
    int note(const Attempt& attempt);
    /// An attempt that cannot be kept names its round instead, from its start until it is finished or given
    /// up.
    QString openRound(const QString& challenge, const QString& game);
    void setOpenRound(const QString& challenge, const QString& game, const QString& uid);

    Database& m_database;
    PlayerId m_player;
};

} // namespace dotcade
