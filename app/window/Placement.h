#pragma once

#include "Settings.h"

#include <QTimer>
#include <QWindow>

namespace dotcade {

/// Keeps a window on its screen, and brings it back as it was left: its size, maximized or full screen.
class Placement : public QObject {
    Q_OBJECT

public:
    Placement(QWindow& window, Settings& settings);

    /// What the command line asks for holds for this run only. With a size, nothing is fitted or remembered.
    void show(std::optional<QSize> size, bool fullScreen);
    /// Hands a change that is still settling to the settings now.
    void remember();

public slots:
    void toggleFullScreen();

private:
    bool isPlain() const { return m_window.windowStates() == Qt::WindowNoState; }
    void fitSoon();
    void fit();
    void settle();

    QWindow& m_window;
    Settings& m_settings;
    bool m_isRemembered = false;
    bool m_isFullScreenByOption = false;
    bool m_needsFit = false;
    /// The window has this size while it is neither maximized nor full screen.
    QSize m_plainSize;
    /// A window manager changes the size, the state and the frame one after another, in any order.
    QTimer m_settling;
};

} // namespace dotcade
