#pragma once

#include "core/RoundRecord.h"
#include "core/Rules.h"

namespace dotcade {

/// Anything but a person that plays a round.
class Bot {
public:
    virtual ~Bot() = default;

    /// When the bot next wants to look at the round. Empty while it only waits for the round's next event.
    virtual std::optional<Millis> nextTurnAt(const Rules& rules) const = 0;

    /// Takes that turn, with or without a command. Afterwards `nextTurnAt` must have moved on.
    virtual std::optional<Command> takeTurn(const Rules& rules) = 0;
};

/// Advances the rules to `time` with the bot at the controls, and adds its legal commands to `played`.
void playUntil(Rules& rules, Bot& bot, Millis time, std::vector<TimedCommand>& played);

} // namespace dotcade
