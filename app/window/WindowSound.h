#pragma once

#include "Speaker.h"

#include <QObject>

class QQuickWindow;

namespace dotcade {

class Settings;

/// Plays cues at the volume in the settings.
class WindowSound : public QObject {
public:
    WindowSound(const Settings& settings, QQuickWindow& window);

    void play(const Cue& cue);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Settings& m_settings;
    platform::Speaker m_speaker;
};

} // namespace dotcade
