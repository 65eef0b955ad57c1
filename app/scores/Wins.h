#pragma once

#include "ScoreStore.h"

class QSqlRecord;

namespace dotcade {

/// Keeps the bots that each player has beaten, since a stored round does not say whom it raced.
class Wins {
public:
    explicit Wins(ScoreStore& store) : m_store(store) {}

    /// Makes any row fit to be exported, however damaged it is.
    static Win inRow(const QSqlRecord& row);

    QList<Win> all();
    QStringList beatenIn(const QString& game, const QString& mode, PlayerId player);
    /// Returns whether it was new. A player who has been removed wins nothing.
    bool add(const Win& win);

private:
    ScoreStore& m_store;
};

} // namespace dotcade
