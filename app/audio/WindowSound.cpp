#include "audio/WindowSound.h"

#include "Arcade.h"

#include <QQuickWindow>

namespace dotcade {

WindowSound::WindowSound(Arcade& arcade, QQuickWindow& window) : m_arcade(arcade)
{
    connect(&arcade, &Arcade::sounded, this, &WindowSound::play);
    connect(
        &window, &QQuickWindow::frameSwapped, this, [this] { m_isShown = true; }, Qt::SingleShotConnection);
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
    const Settings& settings = *m_arcade.settings();
    if (m_isShown && !settings.muted()) {
        m_player.play(cue, settings.volume() / 100.0);
    }
}

} // namespace dotcade
