#pragma once

#include "board/Chain.h"
#include "host/GameClock.h"

#include <QTimer>

namespace dotcade::connect {

/// Draws a path dot by dot, slowly enough to learn from.
class Demonstration : public QObject {
    Q_OBJECT

public:
    /// There is a pause to look at the board before the first dot, and at the whole path after the last.
    static constexpr std::chrono::milliseconds PauseTime{1200};
    static constexpr std::chrono::milliseconds LinkTime{300};

    explicit Demonstration(Chain& chain);

    /// The chain must be empty.
    void start(const Board& board, const Path& path, TimeSource time);
    void stop();
    /// Catches up with the clock. It does so by itself whenever something is due.
    void sync();

signals:
    /// The path is drawn and has been seen.
    void finished();

private:
    Instant nextStepAt() const;

    Chain& m_chain;
    Board m_board;
    /// Empty while nothing is being drawn.
    Path m_path;
    TimeSource m_time;
    Instant m_startedAt{};
    std::size_t m_drawn = 0;
    QTimer m_wakeUp;
};

} // namespace dotcade::connect
