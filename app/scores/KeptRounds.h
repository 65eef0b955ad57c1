#pragma once

#include "Game.h"
#include "ScoreStore.h"

namespace dotcade {

/// Reads the rounds that were left before their end. Only RoundKeeper changes them.
class KeptRounds {
public:
    explicit KeptRounds(ScoreStore& store) : m_store(store) {}

    QList<KeptRound> all();
    /// The one that was kept last comes first.
    QList<KeptRound> of(PlayerId player);
    /// Lists those that the game's own buttons continue. That leaves out daily attempts, and a level that has
    /// been solved since it was kept.
    QList<KeptRound> offered(const Game& game, PlayerId player);
    std::optional<KeptRound> find(const QString& uid);

private:
    friend class RoundKeeper;

    QList<KeptRound> branches(const QString& uid);
    void put(const KeptRound& round);
    void erase(const QString& uid);
    QList<KeptRound> select(const QString& clauses, const QVariantList& values);

    ScoreStore& m_store;
};

} // namespace dotcade
