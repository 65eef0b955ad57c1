#pragma once

#include "core/Bot.h"

#include <functional>

namespace dotcade {

/// Plays recorded commands at their recorded times.
class ReplayBot : public Bot {
public:
    explicit ReplayBot(std::vector<TimedCommand> commands) : m_commands(std::move(commands)) {}

    std::optional<Millis> nextTurnAt(const Rules& rules) const override;
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    std::vector<TimedCommand> m_commands;
    std::size_t m_next = 0;
};

inline void watchNothing() {}

/// Runs a whole record on fresh rules. It returns false if the rules refuse a command or end before the
/// record does. `watch` is called before the first command, after each, and at the end.
bool replay(Rules& rules, const RoundRecord& record, const std::function<void()>& watch = watchNothing);
/// Does the same in steps. The rules and the record must outlive the job.
Job<bool> replayInSteps(Rules& rules, const RoundRecord& record, std::function<void()> watch = watchNothing);

} // namespace dotcade
