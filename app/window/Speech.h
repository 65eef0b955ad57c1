#pragma once

#include <QAccessible>
#include <QTimer>
#include <QWindow>

namespace dotcade {

/// Hands what the Announcer is told to a screen reader, as coming from this window.
class Speech : public QObject {
public:
    explicit Speech(QWindow& window);

private:
    void collect(const QString& text);
    void speak();

    QWindow& m_window;
    QStringList m_waiting;
    QTimer m_soon;
};

} // namespace dotcade
