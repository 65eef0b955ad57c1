#pragma once

#include "SoundPlayer.h"

#include <QObject>

class QQuickWindow;

namespace dotcade {

class Settings;

/// Plays cues at the volume in the settings, from the window's first frame on.
class WindowSound : public QObject {
public:
    WindowSound(const Settings& settings, QQuickWindow& window);

    void play(const Cue& cue);

    /// See SoundPlayer::stop().
    bool stop() { return m_player.stop(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Settings& m_settings;
    SoundPlayer m_player;
    bool m_isShown = false;
};

} // namespace dotcade
