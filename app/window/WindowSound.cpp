#include "WindowSound.h"

#include "Settings.h"

#include <QQuickWindow>

namespace dotcade {

WindowSound::WindowSound(const Settings& settings, QQuickWindow& window) : m_settings(settings)
{
    window.installEventFilter(this);
}

bool WindowSound::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The press that opens or starts a game also opens the device, well before the first note.
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::TouchBegin || type == QEvent::KeyPress) {
        play({});
    }
    return false;
}

void WindowSound::play(const Cue& cue)
{
    if (!m_settings.muted()) {
        m_speaker.play(cue, m_settings.volume() / 100.0);
    }
}

} // namespace dotcade
