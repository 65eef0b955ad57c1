#pragma once

#include "scores/ScoreStore.h"

#include <QSet>

namespace dotcade {

/// Which daily challenges a player has begun. A stored round counts too, so a backup brings them back.
class Attempts {
public:
    Attempts(ScoreStore& store, PlayerId player)
        : m_database(store.database()), m_player(store.resolve(player))
    {
    }

    /// Notes an attempt, and says whether it is the first.
    bool begin(const QString& challenge, const QString& game);
    bool hasBegun(const QString& challenge, const QString& game);
    /// The days with at least one attempt.
    QSet<QDate> days();

private:
    Database& m_database;
    PlayerId m_player;
};

} // namespace dotcade
