#include "rules/ReactionRules.h"

#include "rules/Commands.h"
#include "rules/Names.h"
#include "rules/Summary.h"

#include <algorithm>
#include <cmath>

namespace dotcade::reaction {
namespace {

Result judge(const Stimulus& stimulus, const Response& response)
{
    if (response.time < FastestReaction) {
        return Result::FalseStart;
    }
    if (stimulus.isStopSign) {
        return Result::PressedStop;
    }
    return response.target == stimulus.target ? Result::Hit : Result::WrongBox;
}

} // namespace

ReactionRules::ReactionRules(const Protocol& protocol, Seed seed) : m_protocol(protocol), m_random(seed)
{
    beginTrial();
}

int ReactionRules::covered() const
{
    switch (m_protocol.unit) {
    case Protocol::Unit::Trials:
        return m_tally.trials;
    case Protocol::Unit::Hits:
        return m_tally.hits;
    case Protocol::Unit::Milliseconds:
        break;
    }
    return now() >= m_protocol.length ? m_protocol.length : static_cast<int>(m_dueAt - m_current.wait);
}

std::optional<Millis> ReactionRules::nextEventAt() const
{
    if (isOver()) {
        return {};
    }
    if (m_protocol.isWatch()) {
        return std::min<Millis>(stepEndsAt(), m_protocol.length);
    }
    return stepEndsAt();
}

Outcome ReactionRules::outcome() const
{
    const Summary summary = summarize(hitTimes(m_done));
    // In a watch kept against the clock, a time-out is the longest lapse of all.
    const int missed = m_protocol.isWatch() ? m_tally.timeOuts : 0;
    // A round that was cut short is unranked, or one could stop after a lucky trial.
    Outcome outcome{.ranked =
                        isOver() && m_protocol.tolerates(m_tally) && !m_protocol.isTooOftenPaused(m_tally),
                    .figures = {{"errors", m_tally.errors},
                                {"falseStarts", m_tally.falseStarts},
                                {"lapses", summary.lapses + missed},
                                {"timeOuts", m_tally.timeOuts}}};
    if (const std::optional<InputKind> input = mainInput(m_done)) {
        const double score = m_protocol.score == Protocol::Score::Mean
                                 ? summary.mean
                                 : summary.median + Penalty * m_tally.errors;
        outcome.score = static_cast<int>(std::lround(score));
        outcome.device = std::ssize(hitTimes(m_done, input)) == m_tally.hits ? idOf(*input) : "mixed";
    }
    return outcome;
}

std::vector<std::int64_t> ReactionRules::snapshot() const
{
    std::vector<std::int64_t> numbers{
        now(), m_random.state(), m_dueAt, static_cast<int>(m_step), stimulus().target, stimulus().isStopSign};
    for (const Trial& trial : m_done) {
        numbers.insert(numbers.end(),
                       {trial.wait, trial.stimulus.target, trial.stimulus.isStopSign,
                        static_cast<int>(trial.result), trial.response ? trial.response->time : -1});
    }
    return numbers;
}

void ReactionRules::handleEvent()
{
    if (isOver()) {
        m_step = Step::Wait; // Time is up, and the trial under way is dropped.
        return;
    }
    switch (m_step) {
    case Step::Feedback:
        m_step = Step::Wait;
        break;
    case Step::Wait:
        m_step = Step::Stimulus;
        break;
    case Step::Stimulus:
        endTrial(stimulus().isStopSign ? Result::Held : Result::TimeOut);
        break;
    }
}

bool ReactionRules::accept(const Command& command)
{
    if (command == pressEarly()) {
        endTrial(Result::FalseStart);
        return true;
    }
    if (command == voidTrial()) {
        endTrial(Result::Voided);
        return true;
    }
    const std::optional<Response> response = readResponse(command);
    return response && acceptResponse(*response);
}

Millis ReactionRules::stepEndsAt() const
{
    if (isFeedbackOn()) {
        return m_dueAt - m_current.wait + FeedbackTime;
    }
    return isStimulusOn() ? m_dueAt + stimulus().limit : m_dueAt;
}

bool ReactionRules::acceptResponse(const Response& response)
{
    if (!isStimulusOn() || response.target >= std::ssize(boxes()) || !isCredible(response, now() - m_dueAt)) {
        return false;
    }
    m_current.response = response;
    endTrial(judge(stimulus(), response));
    return true;
}

void ReactionRules::beginTrial()
{
    m_current = m_protocol.plan(m_tally, m_random);
    m_dueAt = now() + m_current.wait;
}

void ReactionRules::endTrial(Result result)
{
    m_current.result = result;
    m_current.endedAt = now();
    m_done.push_back(m_current);
    m_tally.add(m_current);
    m_step = result == Result::Voided || isOver() ? Step::Wait : Step::Feedback;
    if (!isOver()) {
        beginTrial();
    }
}

} // namespace dotcade::reaction
