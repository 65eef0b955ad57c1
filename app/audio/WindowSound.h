#pragma once

#include "audio/SoundPlayer.h"

#include <QObject>

class QQuickWindow;

namespace dotcade {

class Arcade;

/// Plays an Arcade's cues at the volume in its settings, from the window's first frame on.
class WindowSound : public QObject {
public:
    WindowSound(Arcade& arcade, QQuickWindow& window);

    /// See SoundPlayer::stop().
    bool stop() { return m_player.stop(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void play(const Cue& cue);

    Arcade& m_arcade;
    SoundPlayer m_player;
    bool m_isShown = false;
};

} // namespace dotcade
