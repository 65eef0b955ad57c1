#pragma once

#include "host/GameClock.h"

#include <QPointer>
#include <QQuickItem>

namespace dotcade {

/// Keeps a press that was meant for one screen from acting on the next. The second half of a double click, a
/// double tap or a doubled Space or Return counts only if it meets the same controls as the first.
class StrayPresses : public QObject {
public:
    /// At most this long passes from the end of one press to the start of its double.
    static constexpr std::chrono::milliseconds DoubleTime{400};

    /// While `ignoresPresses` holds, every press is stray.
    StrayPresses(QQuickWindow& window, TimeSource time, std::function<bool()> ignoresPresses);

    /// The buttons on screen may stand for something else now, as when a list's rows have moved up.
    void distrustButtons();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Controls = QList<QPointer<QQuickItem>>;

    struct Press {
        /// A press is of a key, or else of a pointer at a place.
        int key = 0;
        int pointer = 0;
        QPointF place;
        /// The press met these controls.
        Controls controls;
        /// The program had dealt with its latest event by this time.
        std::optional<Instant> settledAt;
    };

    bool filterPointer(const QPointerEvent& event);
    bool filterPoint(const QEventPoint& point);
    bool filterKey(const QKeyEvent& event);
    bool admit(Press press);
    bool isStrayDouble(const Press& press) const;
    Controls controlsFor(const Press& press) const;
    void restartTime();

    QQuickWindow& m_window;
    TimeSource m_time;
    std::function<bool()> m_ignoresPresses;
    /// This is the latest press that was let through.
    std::optional<Press> m_last;
    bool m_wasDropped = false;
    /// Space acts when it is released, and only on what had the focus when it went down.
    QPointer<QQuickItem> m_spaceTarget;
};

} // namespace dotcade
