#pragma once

#include <QWindow>

namespace dotcade::platform {

/// Makes the letter keys work under a layout that has no Latin letters, by giving each the letter of its
/// place.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QWindow& window) : QObject(&window), m_window(window)
    {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWindow& m_window;
};

} // namespace dotcade::platform
