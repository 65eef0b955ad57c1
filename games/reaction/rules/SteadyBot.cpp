#include "rules/SteadyBot.h"

#include "rules/Commands.h"
#include "rules/ReactionRules.h"

namespace dotcade::reaction {
namespace {

constexpr Millis DecisionTime = 110;

} // namespace

SteadyBot::SteadyBot(Seed seed) : m_random(seed), m_nextTime(drawTime(m_random)) {}

int SteadyBot::drawTime(Random& random)
{
    int time = 180;
    time += random.between(0, 40);
    time += random.between(0, 40);
    // Squaring makes most extra delays short and a few long.
    const int drowsiness = random.between(0, 100);
    return time + drowsiness * drowsiness / 100;
}

std::optional<Millis> SteadyBot::nextTurnAt(const Rules& rules) const
{
    const auto& reaction = static_cast<const ReactionRules&>(rules);
    if (!reaction.isStimulusOn() || reaction.stimulus().isStopSign) {
        return {};
    }
    return reaction.stimulusDueAt() + m_nextTime + (reaction.protocol().needsDecision() ? DecisionTime : 0);
}

std::optional<Command> SteadyBot::takeTurn(const Rules& rules)
{
    const auto& reaction = static_cast<const ReactionRules&>(rules);
    m_nextTime = drawTime(m_random);
    return respond({.target = reaction.stimulus().target,
                    .time = static_cast<int>(reaction.now() - reaction.stimulusDueAt())});
}

} // namespace dotcade::reaction
