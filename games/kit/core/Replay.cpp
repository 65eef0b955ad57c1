#include "core/Replay.h"

#include <algorithm>

namespace dotcade {
namespace {

/// Returns whether the rules got as far as they can. Hours without a command may still hold many events.
bool strideTowards(Rules& rules, Millis time)
{
    constexpr Millis Stride = 10'000;
    rules.advanceTo(std::min(time, rules.now() + Stride));
    return rules.now() >= time || rules.isOver();
}

} // namespace

std::optional<Millis> ReplayBot::nextTurnAt(const Rules& /*rules*/) const
{
    return m_next < m_commands.size() ? std::optional(m_commands[m_next].at) : std::nullopt;
}

std::optional<Command> ReplayBot::takeTurn(const Rules& /*rules*/)
{
    return m_commands[m_next++].command;
}

bool replay(Rules& rules, const RoundRecord& record, const std::function<void()>& watch)
{
    return replayInSteps(rules, record, watch).finish();
}

Job<bool> replayInSteps(Rules& rules, const RoundRecord& record, std::function<void()> watch)
{
    watch();
    for (const TimedCommand& next : record.commands) {
        while (!strideTowards(rules, next.at)) {
            co_await Pause();
        }
        if (!rules.apply(next.command)) {
            co_return false;
        }
        watch();
        co_await Pause();
    }
    while (!strideTowards(rules, record.elapsed)) {
        co_await Pause();
    }
    watch();
    co_return rules.now() == record.elapsed;
}

} // namespace dotcade
