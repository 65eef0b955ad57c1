#pragma once

#include "Question.h"
#include "host/Round.h"
#include "scores/ScoreService.h"

namespace dotcade {

/// Holds a round on a daily seed back until the store has said whether it is the player's ranked attempt, and
/// asks the player first if playing it would cost them that attempt.
class DailyGate : public QObject {
    Q_OBJECT

public:
    DailyGate(Round& round, ScoreService& scores, Question& question);

    /// Call it on a round that is ready. The next `Round::start` then goes through the store.
    void guard(const KeptRound& fresh, RoundKeeper::Intent intent);
    /// Leaves the attempt unused if the store has not answered yet.
    void abandon() { m_request.reset(); }

signals:
    /// The round may start now.
    void admitted(bool ranked);
    /// The player said no, or the store failed.
    void refused();

private:
    void request(RoundKeeper::Intent intent);
    void follow(RoundKeeper::Admission admission);

    Round& m_round;
    ScoreService& m_scores;
    Question& m_question;
    KeptRound m_fresh;
    RoundKeeper::Intent m_intent = RoundKeeper::Intent::Practice;
    /// The day whose attempt is known to be used, so that more practice needs no store.
    QString m_usedDay;
    /// Lives while an answer is awaited. The store's thread watches it.
    std::shared_ptr<bool> m_request;
};

} // namespace dotcade
