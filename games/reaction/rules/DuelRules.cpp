#include "rules/DuelRules.h"

#include "rules/Commands.h"
#include "rules/Protocol.h"

#include <algorithm>

namespace dotcade::reaction {

DuelRules::DuelRules(Seed seed) : m_random(seed)
{
    beginPoint(LeadIn);
}

std::optional<int> DuelRules::winner() const
{
    for (int side = 0; side < DuelSides; ++side) {
        if (pointsOf(side) == PointsToWin) {
            return side;
        }
    }
    return {};
}

std::optional<Millis> DuelRules::nextEventAt() const
{
    return isOver() ? std::nullopt : std::optional(m_stepEndsAt);
}

Outcome DuelRules::outcome() const
{
    const auto falseStarts = std::ranges::count(m_done, DuelPoint::Ending::FalseStart, &DuelPoint::ending);
    return {.score = score() > 0 ? std::optional(score()) : std::nullopt,
            .ranked = false,
            .figures = {{"falseStarts", static_cast<int>(falseStarts)}, {"points", m_won[0] + m_won[1]}}};
}

std::vector<std::int64_t> DuelRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now(), m_random.state(), static_cast<int>(m_step), m_stepEndsAt,
                                      m_dueAt};
    const auto add = [&numbers](const DuelPoint& point) {
        numbers.insert(numbers.end(), {point.wait, static_cast<int>(point.ending), point.winner.value_or(-1),
                                       point.timeOf(0).value_or(-1), point.timeOf(1).value_or(-1)});
    };
    std::ranges::for_each(m_done, add);
    add(m_current);
    return numbers;
}

void DuelRules::handleEvent()
{
    switch (m_step) {
    case Step::Rest:
        m_step = Step::Wait;
        m_stepEndsAt = m_dueAt;
        break;
    case Step::Wait:
        m_step = Step::Green;
        m_stepEndsAt = m_dueAt + TimeOut;
        break;
    case Step::Green:
        settleByTimes();
        break;
    }
}

bool DuelRules::accept(const Command& command)
{
    if (m_step == Step::Rest) {
        return false;
    }
    if (command == voidTrial()) {
        if (m_current.isAnswered()) {
            settleByTimes(); // Or the slower side could pause its way out of a lost point.
        } else {
            endPoint(DuelPoint::Ending::Voided);
        }
        return true;
    }
    for (int side = 0; side < DuelSides; ++side) {
        if (command == pressEarly(side)) {
            return acceptFalseStart(side);
        }
    }
    const std::optional<Response> response = readResponse(command);
    return response && acceptResponse(*response);
}

bool DuelRules::acceptFalseStart(int side)
{
    if (m_current.responses.at(side)) {
        return false;
    }
    endPoint(DuelPoint::Ending::FalseStart, opponentOf(side));
    return true;
}

bool DuelRules::acceptResponse(const Response& response)
{
    const int side = response.target;
    // The second press may be timed from the first, which was late if the program was busy.
    const Millis sinceGreen = m_current.isAnswered()
                                  ? std::clamp<Millis>(response.time, now() - m_dueAt, m_stepEndsAt - m_dueAt)
                                  : now() - m_dueAt;
    if (m_step != Step::Green || side >= DuelSides || m_current.responses.at(side) ||
        !isCredible(response, sinceGreen)) {
        return false;
    }
    const bool isSecond = m_current.isAnswered();
    m_current.responses.at(side) = response;
    if (response.time < FastestReaction) {
        endPoint(DuelPoint::Ending::FalseStart, opponentOf(side));
    } else if (isSecond) {
        settleByTimes();
    } else {
        m_stepEndsAt = now() + AnswerTime;
    }
    return true;
}

void DuelRules::beginPoint(Millis rest)
{
    m_current = {.wait = UnforeseeableWaits.draw(m_random)};
    m_step = Step::Rest;
    m_stepEndsAt = now() + rest;
    m_dueAt = m_stepEndsAt + m_current.wait;
}

void DuelRules::settleByTimes()
{
    const std::optional<int> first = m_current.timeOf(0);
    const std::optional<int> second = m_current.timeOf(1);
    if (first == second) {
        endPoint(first ? DuelPoint::Ending::Tie : DuelPoint::Ending::TimeOut);
    } else {
        endPoint(DuelPoint::Ending::Faster, first && (!second || first < second) ? 0 : 1);
    }
}

void DuelRules::endPoint(DuelPoint::Ending ending, std::optional<int> winner)
{
    m_current.ending = ending;
    m_current.winner = winner;
    m_current.endedAt = now();
    m_done.push_back(m_current);
    if (winner) {
        ++m_won.at(*winner);
    }
    beginPoint(ending == DuelPoint::Ending::Voided ? LeadIn : RestTime);
}

} // namespace dotcade::reaction
