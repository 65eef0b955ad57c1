#pragma once

#include "scores/ScoreStore.h"

namespace dotcade {

/// A round that was left before its end, and can be continued.
struct KeptRound {
    QString uid;
    PlayerId player = 0;
    QString game;
    QString mode;
    /// False for a chosen seed, or a second attempt at a challenge.
    bool ranked = true;
    QString challenge;
    QDateTime keptAt;
    QByteArray record;
};

class KeptRounds {
public:
    explicit KeptRounds(ScoreStore& store) : m_store(store) {}

    void put(const KeptRound& round);
    void drop(const QString& uid);
    /// Drops what the player kept in this mode. Challenges and ordinary play do not displace each other.
    void dropAll(const Table& table, PlayerId player);
    std::optional<KeptRound> newest(const QString& game, const QString& challenge, PlayerId player);

private:
    ScoreStore& m_store;
};

} // namespace dotcade
