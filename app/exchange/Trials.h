#pragma once

#include "Csv.h"
#include "Game.h"
#include "StoredRound.h"

namespace dotcade {

/// The trials of stored rounds, one row each, recomputed from their records.
class Trials {
public:
    /// The game must have trial columns.
    explicit Trials(const Game& game) : m_game(game) {}

    /// False, adding nothing, if the round cannot be replayed.
    bool add(const StoredRound& round);

    QStringList columns() const;
    const QList<QVariantList>& rows() const { return m_rows; }
    Csv csv() const;

private:
    const Game& m_game;
    QList<QVariantList> m_rows;
};

} // namespace dotcade
