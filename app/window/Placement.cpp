#include "Placement.h"

#include <QScreen>

namespace dotcade {

Placement::Placement(QWindow& window, Settings& settings) : m_window(window), m_settings(settings)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_settling, &QTimer::timeout, this, &Placement::settle);
    connect(&window, &QWindow::widthChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&window, &QWindow::heightChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&window, &QWindow::windowStateChanged, this, &Placement::fitSoon);
    // The frame is known once the window is on screen, and a screen may turn.
    connect(&window, &QWindow::activeChanged, this, &Placement::fitSoon, Qt::SingleShotConnection);
    connect(window.screen(), &QScreen::availableGeometryChanged, this, &Placement::fitSoon);
}

void Placement::remember()
{
    if (m_settling.isActive()) {
        m_needsFit = false;
        settle();
    }
}

void Placement::show(std::optional<QSize> size, bool fullScreen)
{
    m_isRemembered = !size;
    m_isFullScreenByOption = fullScreen && !m_settings.isFullScreen();
    m_plainSize = size.value_or(m_settings.windowSize().boundedTo(m_window.screen()->availableSize()));
    Qt::WindowStates states;
    states.setFlag(Qt::WindowMaximized, !size && m_settings.isMaximized());
    states.setFlag(Qt::WindowFullScreen, fullScreen || (!size && m_settings.isFullScreen()));
    if (states.testFlag(Qt::WindowFullScreen)) {
        m_window.setGeometry(m_window.screen()->geometry()); // Without a window manager, nothing else does.
    } else {
        m_window.resize(m_plainSize);
    }
    m_window.setWindowStates(states);
    m_window.setVisible(true);
    fitSoon();
}

void Placement::toggleFullScreen()
{
    m_isFullScreenByOption = false;
    if (isPlain() && !m_needsFit) {
        m_plainSize = m_window.size();
    }
    m_window.setWindowStates(m_window.windowStates() ^ Qt::WindowFullScreen);
}

void Placement::fitSoon()
{
    m_needsFit = true;
    m_settling.start();
}

void Placement::fit()
{
    const QRect screen = m_window.screen()->geometry();
    const QRect room = m_window.screen()->availableGeometry().marginsRemoved(m_window.frameMargins());
    // A window that began as large as the screen has no other size that the window manager could give back.
    const bool lacksSize = m_window.size() == screen.size() || m_window.width() < m_window.minimumWidth();
    QRect place({}, lacksSize ? m_plainSize : m_window.size());
    if (m_isRemembered) {
        place.setSize(place.size().boundedTo(room.size()));
    }
    if (place.size() != m_window.size()) {
        place.moveCenter(room.center());
        place.moveTopLeft({std::max(place.left(), room.left()), std::max(place.top(), room.top())});
        m_window.setGeometry(place);
    }
}

void Placement::settle()
{
    if (std::exchange(m_needsFit, false) && isPlain()) {
        fit();
    }
    if (isPlain()) {
        m_plainSize = m_window.size();
    }
    const Qt::WindowStates states = m_window.windowStates();
    if (m_isRemembered && !states.testFlag(Qt::WindowMinimized) && !m_isFullScreenByOption) {
        m_settings.setWindowSize(m_plainSize);
        m_settings.setWindowStates(states);
    }
}

} // namespace dotcade
