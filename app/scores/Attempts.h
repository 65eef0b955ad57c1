#pragma once

#include "ScoreStore.h"

#include <QSet>

namespace dotcade {

/// Which daily challenges a player has begun. A stored round counts too, so a backup brings them back.
class Attempts {
public:
    Attempts(ScoreStore& store, PlayerId player)
        : m_database(store.database()), m_player(store.resolve(player))
    {
    }

    bool hasBegun(const QString& challenge, const QString& game);
    /// The days with at least one attempt.
    QSet<QDate> days();

private:
    friend class RoundKeeper;

    /// Returns how many attempts that added: 1 or 0.
    int note(const QString& challenge, const QString& game);

    Database& m_database;
    PlayerId m_player;
};

} // namespace dotcade
