#pragma once

#include "GameCatalog.h"
#include "StoredRound.h"
#include "VerifiedRecord.h"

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
    const VerifiedRecord& verified() const { return m_verified; }

private:
    Game* m_game = nullptr;
    StoredRound m_round;
    VerifiedRecord m_verified;
};

} // namespace dotcade
