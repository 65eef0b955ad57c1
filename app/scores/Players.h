#pragma once

#include "ScoreStore.h"

namespace dotcade {

/// The length counts Unicode code points.
constexpr int MaxPlayerNameLength = 40;

/// Trims a name, puts it in NFC, drops control characters and cuts it to the limit. It may come out empty.
QString cleanPlayerName(const QString& name, qsizetype limit = MaxPlayerNameLength);
/// The look is the same for two names that differ only in letter case or in characters that draw nothing.
QString lookOf(const QString& name);

/// The default player's name is stored in English, and shown in the language in use.
QString shownName(const QString& name);

struct Player {
    PlayerId id = 0;
    QString name;
};

/// Keeps the players. Names are cleaned on the way in, and a change that is refused changes nothing.
class Players {
public:
    enum class Refusal { None, EmptyName, NameTaken, LastPlayer, Gone };

    explicit Players(ScoreStore& store) : m_store(store) {}

    /// They come in the order in which they were added.
    QList<Player> all();
    /// Finds the player whose name has the same look.
    std::optional<Player> named(const QString& name);
    int roundCount(PlayerId player);
    /// This is false for an id that this store never gave out, such as one from before the store was lost.
    bool wasRemoved(PlayerId player);

    Refusal add(const QString& name);
    Refusal rename(PlayerId player, const QString& name);
    /// Their rounds go with them.
    Refusal remove(PlayerId player);

private:
    Refusal check(const QString& name, std::optional<PlayerId> owner);

    ScoreStore& m_store;
};

} // namespace dotcade
