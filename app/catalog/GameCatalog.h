#pragma once

#include "Game.h"

namespace dotcade {

/// The games that were built in, in launcher order. It is the host's only way to learn which there are.
class GameCatalog : public QObject {
public:
    /// Leaves out, with a warning, a plugin whose description is faulty.
    explicit GameCatalog(const QList<const GamePlugin*>& plugins = builtInPlugins());

    static QList<const GamePlugin*> builtInPlugins();

    const QList<Game*>& games() const { return m_games; }
    QStringList ids() const;
    /// Null for an unknown id.
    Game* find(const QString& id) const;
    /// Null unless the game has this mode. A stored round may come from a build with other games.
    Game* find(const QString& id, const QString& mode) const;
    /// Finds the first game that has a level of the day, if any has.
    Game* withDailyLevel() const
    {
        return m_games.value(std::ranges::find_if(m_games, &Game::hasDailyLevel) - m_games.begin());
    }
    /// Of every mode of every game, in order.
    QList<Table> tables() const;

private:
    QString faultIn(const GameInfo& info) const;

    QList<Game*> m_games;
};

} // namespace dotcade
