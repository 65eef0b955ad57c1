#pragma once

#include "GameCatalog.h"

#include <QCoreApplication>

namespace dotcade {

/// A record from somebody else, with the score that replaying it gives.
class SharedRound {
    Q_DECLARE_TR_FUNCTIONS(SharedRound)

public:
    /// Throws ExchangeError unless the record replays to a score.
    SharedRound(const GameCatalog& catalog, const QByteArray& record);

    Game& game() const { return *m_game; }
    /// It has no uid, player or date.
    const StoredRound& round() const { return m_round; }
    Seed seed() const { return m_seed; }

private:
    Game* m_game = nullptr;
    StoredRound m_round;
    Seed m_seed = 0;
};

} // namespace dotcade
