#include "round/DailyGate.h"

namespace dotcade {

void DailyGate::pass(const Request& request)
{
    if (request.fresh.challenge == m_usedDay) {
        request.admitted(false);
        return;
    }
    if (m_waiting) {
        return;
    }
    m_waiting = std::make_shared<bool>();
    const std::weak_ptr waiting = m_waiting;
    m_scores.write(
        this,
        [fresh = request.fresh, intent = request.intent, waiting](ScoreStore& store) {
            return waiting.expired() ? RoundKeeper::Admission::Unranked
                                     : RoundKeeper(store).begin(fresh, intent);
        },
        [=, this](RoundKeeper::Admission admission) {
            if (!waiting.expired()) {
                abandon();
                follow(request, admission);
            }
        },
        [=, this] {
            if (!waiting.expired()) {
                abandon();
                request.refused();
            }
        });
}

void DailyGate::follow(const Request& request, RoundKeeper::Admission admission)
{
    if (admission != RoundKeeper::Admission::WouldCostTheAttempt) {
        const bool isRanked = admission == RoundKeeper::Admission::Ranked;
        m_usedDay = isRanked ? QString() : request.fresh.challenge;
        request.admitted(isRanked);
        return;
    }
    Request regardless = request;
    regardless.intent = RoundKeeper::Intent::PracticeAtAnyCost;
    m_question.ask({.text = tr("This round is a daily challenge, and you have not finished your own attempt. "
                               "If you go on, that attempt will not be ranked."),
                    .action = request.action,
                    .agreed = [=, this] { pass(regardless); },
                    .cancelled = request.refused});
}

} // namespace dotcade
