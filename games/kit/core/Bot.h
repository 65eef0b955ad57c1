#pragma once

#include "core/Job.h"
#include "core/RoundRecord.h"
#include "core/Rules.h"

namespace dotcade {

/// A bot plays a round in place of a person.
class Bot {
public:
    virtual ~Bot() = default;

    /// Says when the bot next wants to look at the round. It is empty while the bot waits for the next event.
    virtual std::optional<Millis> nextTurnAt(const Rules& rules) const = 0;

    /// Takes that turn, with or without a command. Afterwards `nextTurnAt` must have moved on.
    virtual std::optional<Command> takeTurn(const Rules& rules) = 0;
    /// The host takes turns through this. Override it too if a turn takes more than a few milliseconds.
    virtual Job<std::optional<Command>> takeTurnInSteps(const Rules& rules) { co_return takeTurn(rules); }
};

/// Advances the rules to `time` with the bot at the controls, and adds its legal commands to `played`.
void playUntil(Rules& rules, Bot& bot, Millis time, std::vector<TimedCommand>& played);
/// Does the same in steps, and returns those commands. The rules and the bot must outlive the job.
Job<std::vector<TimedCommand>> playInSteps(Rules& rules, Bot& bot, Millis time);

} // namespace dotcade
