#pragma once

#include "Game.h"
#include "host/Round.h"

#include <QTimer>

namespace dotcade {

/// Puts a bot at the controls of a PlayPage's rounds, and says when the next one is due.
class Autoplay : public QObject {
    Q_OBJECT

public:
    Autoplay(const Game& game, QString bot, Round& round);

    /// Makes the round a fresh one that the bot plays.
    void prepare(Seed seed);
    /// Leaves time to read the result.
    void scheduleNext();
    void cancelNext() { m_next.stop(); }
    /// While its page is covered, no round is due and none begins.
    void setCovered(bool covered);

signals:
    void nextIsDue();

private:
    void watchSolution();

    const Game& m_game;
    QString m_bot;
    Round& m_round;
    QTimer m_next;
    bool m_isCovered = false;
};

} // namespace dotcade
