#pragma once

#include "Arcade.h"
#include "HeldKeys.h"
#include "Placement.h"
#include "Speech.h"
#include "StrayPresses.h"

#include <QQmlEngine>
#include <QQuickWindow>

namespace dotcade {

/// Loads the shell for an Arcade, and tells the Arcade what the window system does to it.
class MainWindow : public QObject {
    Q_OBJECT

public:
    /// `time` is the clock of the Arcade's Environment.
    explicit MainWindow(Arcade& arcade, TimeSource time = steadyTime);

    /// Returns null if the QML did not load, and Qt has then printed why.
    QQuickWindow* window() const { return m_window.get(); }

    /// Without a size, the window opens as it was last left and remembers how it is left.
    void show(std::optional<QSize> size, bool fullScreen);
    /// Saves how the window was left, and closes the Arcade. Call it once, when the program ends.
    void close();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteInput(const QPointerEvent& event);
    void followSystemTheme();

    Arcade& m_arcade;
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    std::optional<StrayPresses> m_strayPresses;
    std::optional<HeldKeys> m_heldKeys;
    std::optional<Placement> m_placement;
    std::optional<Speech> m_speech;
};

} // namespace dotcade
