#pragma once

#include "GameCatalog.h"
#include "StoredRound.h"
#include "VerifiedRecord.h"

#include <QCoreApplication>

namespace dotcade {

/// Holds a record from somebody else, with the score that replaying it gives.
class SharedRound {
    Q_DECLARE_TR_FUNCTIONS(SharedRound)

public:
    /// Throws ExchangeError unless the record replays to a score.
    static Job<SharedRound> inSteps(const GameCatalog& catalog, QByteArray record);

    Game& game() const { return *m_game; }
    /// It has no uid, player or date.
    const StoredRound& round() const { return m_round; }
    const VerifiedRecord& verified() const { return m_verified; }

private:
    SharedRound(Game& game, const QByteArray& record, VerifiedRecord verified);
    static Game& gameOf(const GameCatalog& catalog, const QByteArray& record);

    Game* m_game = nullptr;
    StoredRound m_round;
    VerifiedRecord m_verified;
};

} // namespace dotcade
