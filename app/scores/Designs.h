#pragma once

#include "ScoreStore.h"

class QSqlRecord;

namespace dotcade {

/// Keeps the levels that players have made or were sent. Call the changes inside a transaction. They do
/// nothing for a player who has been removed.
class Designs {
public:
    explicit Designs(ScoreStore& store) : m_store(store) {}

    static QString newUid();
    /// Makes any row fit to be shown and exported, however damaged it is.
    static Design inRow(const QSqlRecord& row);

    QList<Design> all() { return select("true ORDER BY changed_at", {}); }
    /// The latest comes first.
    QList<Design> of(const QString& game, PlayerId player);
    std::optional<Design> withLevel(const QString& game, const QString& level, PlayerId player);
    int countOf(PlayerId player);

    /// Stores a change to what was `before`, or erases a design that has no level left. If another window has
    /// changed it too, this one goes on under `spareUid`, so that neither is lost.
    void save(Design design, const Design& before, const QString& spareUid);
    /// Adds it unless the player has that level already.
    void receive(const Design& design);
    /// Adds it unless the player has that level under that name, and returns whether it did.
    bool add(Design design);
    /// Returns what went.
    QList<Design> remove(const QString& uid);

private:
    QList<Design> select(const QString& clauses, const QVariantList& values);
    std::optional<Design> find(const QString& uid);
    void put(const Design& design);

    ScoreStore& m_store;
};

} // namespace dotcade
