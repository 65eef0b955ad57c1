#include "rules/ReactionRules.h"

#include "rules/Commands.h"

namespace dotcade::reaction {

ReactionRules::ReactionRules(std::unique_ptr<const Protocol> protocol, Seed seed)
    : m_protocol(std::move(protocol)), m_random(seed)
{
    beginTrial();
}

std::optional<Millis> ReactionRules::nextEventAt() const
{
    if (isOver()) {
        return {};
    }
    return m_stimulusOn ? m_dueAt + stimulus().limit : m_dueAt;
}

std::vector<std::int64_t> ReactionRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now(), m_random.state(), m_dueAt, m_stimulusOn, stimulus().target};
    for (const Trial& trial : m_done) {
        numbers.insert(numbers.end(), {trial.wait, trial.stimulus.target, static_cast<int>(trial.result),
                                       trial.response ? trial.response->time : -1});
    }
    return numbers;
}

void ReactionRules::handleEvent()
{
    if (m_stimulusOn) {
        endTrial(Result::TimeOut);
    } else {
        m_stimulusOn = true;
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

bool ReactionRules::acceptResponse(const Response& response)
{
    // The round's time is rounded down and the response's to the nearest, so the delay can be -1.
    const Millis delay = now() - m_dueAt - response.time;
    if (!m_stimulusOn || response.target != stimulus().target || delay < -1 || delay > LongestDelay) {
        return false;
    }
    m_current.response = response;
    endTrial(response.time < FastestReaction ? Result::FalseStart : Result::Hit);
    return true;
}

void ReactionRules::beginTrial()
{
    m_current = m_protocol->plan(m_done, m_random);
    m_dueAt = now() + m_current.wait;
}

void ReactionRules::endTrial(Result result)
{
    m_current.result = result;
    m_done.push_back(m_current);
    m_stimulusOn = false;
    if (!isOver()) {
        beginTrial();
    }
}

} // namespace dotcade::reaction
