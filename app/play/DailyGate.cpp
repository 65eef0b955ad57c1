#include "play/DailyGate.h"

namespace dotcade {

DailyGate::DailyGate(Round& round, ScoreService& scores, Question& question)
    : m_round(round), m_scores(scores), m_question(question)
{
    connect(&round, &Round::startRequested, this, [this] { request(m_intent); });
}

void DailyGate::guard(const KeptRound& fresh, RoundKeeper::Intent intent)
{
    m_fresh = fresh;
    m_intent = intent;
    m_round.setHeld(fresh.challenge != m_usedDay);
}

void DailyGate::request(RoundKeeper::Intent intent)
{
    if (m_request) {
        return;
    }
    m_request = std::make_shared<bool>();
    m_scores.write(
        this,
        [fresh = m_fresh, intent, request = std::weak_ptr(m_request)](ScoreStore& store) {
            return request.expired() ? RoundKeeper::Admission::Unranked
                                     : RoundKeeper(store).begin(fresh, intent);
        },
        [this](RoundKeeper::Admission admission) {
            if (std::exchange(m_request, {})) {
                follow(admission);
            }
        },
        [this] {
            if (std::exchange(m_request, {})) {
                emit refused();
            }
        });
}

void DailyGate::follow(RoundKeeper::Admission admission)
{
    if (admission != RoundKeeper::Admission::WouldCostTheAttempt) {
        m_usedDay = m_fresh.challenge;
        m_round.setHeld(false);
        emit admitted(admission == RoundKeeper::Admission::Ranked);
        return;
    }
    m_question.ask({.text = tr("This is the round of today's challenge. If you practise it now, your own "
                               "attempt will not be ranked."),
                    .action = tr("Practise"),
                    .agreed = [this] { request(RoundKeeper::Intent::PracticeAtAnyCost); },
                    .cancelled = [this] { emit refused(); }});
}

} // namespace dotcade
