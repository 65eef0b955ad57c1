#pragma once

#include "Game.h"
#include "Settings.h"

#include <bit>

namespace dotcade {

/// Remembers which of a mode's rivals the current player has beaten. A stored round does not say whom it
/// raced, so this is kept in the settings.
class RivalLadder {
public:
    RivalLadder(Settings& settings, const Game& game, const QString& mode)
        : m_settings(settings), m_rivals(game.mode(mode).rivals),
          m_key(settings.playersKey(game.id(), "beaten-" + mode))
    {
    }

    const QList<RivalInfo>& rivals() const { return m_rivals; }
    /// Rungs count from 0, for the weakest.
    int rungOf(const QString& bot) const
    {
        return static_cast<int>(std::ranges::find(m_rivals, bot, &RivalInfo::bot) - m_rivals.begin());
    }
    bool isBeaten(int rung) const { return (beaten() >> rung & 1) != 0; }
    /// Returns the rung above the highest that was beaten, which is past the end once the last was.
    int next() const { return static_cast<int>(std::bit_width(static_cast<unsigned>(beaten()))); }

    void noteWin(const QString& bot) { m_settings.set(m_key, beaten() | 1 << rungOf(bot)); }

private:
    int beaten() const { return m_settings.number(m_key, 0, (1 << m_rivals.size()) - 1, 0); }

    Settings& m_settings;
    QList<RivalInfo> m_rivals;
    QString m_key;
};

} // namespace dotcade
