#pragma once

#include <QKeyEvent>
#include <QWindow>

namespace dotcade {

/// Makes a held key act once, by dropping its repeats before any control, shortcut or game sees them. Keys
/// that move, erase or type still repeat.
class HeldKeys : public QObject {
public:
    explicit HeldKeys(const QWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isUnwantedRepeat(const QKeyEvent& press) const;
    bool filterPress(const QKeyEvent& press);
    bool filterRelease(const QKeyEvent& release);

    const QWindow& m_window;
    /// The scan code and the time.
    std::pair<quint32, quint64> m_lastRelease;
    /// A press of Space was let through, and its release has not come.
    bool m_isSpaceDown = false;
};

} // namespace dotcade
