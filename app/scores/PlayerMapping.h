#pragma once

#include "Backup.h"
#include "Players.h"

#include <QHash>

namespace dotcade {

/// Finds the store's player for each name in a backup, and adds those that it lacks. docs/formats.md has the
/// rules. Use it in the import's transaction, before any round is added.
class PlayerMapping {
public:
    PlayerMapping(ScoreStore& store, const Backup& backup);

    PlayerId idOf(const QString& name);
    int added() const { return m_added; }

private:
    void nameUnusedPlayer(const QStringList& names);
    PlayerId findOrAdd(const QString& name);

    ScoreStore& m_store;
    Players m_players;
    /// Each name that has rounds in the backup, with the player who holds one of them here, or 0.
    QHash<QString, PlayerId> m_owners;
    /// For each look, the one name of the backup that is stored without a tag.
    QHash<QString, QString> m_plainNames;
    QHash<QString, PlayerId> m_ids;
    int m_added = 0;
};

} // namespace dotcade
