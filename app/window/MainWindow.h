#pragma once

#include "Arcade.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace dotcade {

/// Loads the shell for an Arcade, and tells the Arcade what the window system does to it.
class MainWindow : public QObject {
    Q_OBJECT

public:
    explicit MainWindow(Arcade& arcade);

    /// Null if the QML did not load; Qt has then printed why.
    QQuickWindow* window() const { return m_window; }

    /// Without a size, the window opens as it was last left and remembers how it is left.
    void show(std::optional<QSize> size, bool fullScreen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rememberSize();
    void followSystemTheme();

    Arcade& m_arcade;
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
};

} // namespace dotcade
