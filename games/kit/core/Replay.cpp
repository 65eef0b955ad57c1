#include "core/Replay.h"

namespace dotcade {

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
    watch();
    for (const auto& [at, command] : record.commands) {
        rules.advanceTo(at);
        if (!rules.apply(command)) {
            return false;
        }
        watch();
    }
    rules.advanceTo(record.elapsed);
    watch();
    return rules.now() == record.elapsed;
}

} // namespace dotcade
