#pragma once

#include "Question.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Stands before anything that shows a player a daily round. It has the store say whether this is their
/// ranked attempt, and asks the player first if going on would cost them that attempt.
class DailyGate : public QObject {
    Q_OBJECT

public:
    struct Request {
        /// These go to `RoundKeeper::begin`.
        KeptRound fresh;
        RoundKeeper::Intent intent = RoundKeeper::Intent::Practice;
        /// The player goes on at that cost through a button with these words.
        QString action;
        std::function<void(bool ranked)> admitted;
        /// This is called if the player says no, or the store fails.
        std::function<void()> refused = [] {};
    };

    DailyGate(ScoreService& scores, Question& question) : m_scores(scores), m_question(question) {}

    /// Does nothing while an earlier request waits.
    void pass(const Request& request);
    /// Leaves the attempt unused if the store has not answered yet.
    void abandon() { m_waiting.reset(); }

private:
    void follow(const Request& request, RoundKeeper::Admission admission);

    ScoreService& m_scores;
    Question& m_question;
    /// The day on which the store has allowed practice, so that more of it needs no store.
    QString m_usedDay;
    /// Lives while an answer is awaited. The store's thread watches it.
    std::shared_ptr<bool> m_waiting;
};

} // namespace dotcade
