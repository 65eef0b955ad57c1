#include "core/Bot.h"

#include <algorithm>

namespace dotcade {

void playUntil(Rules& rules, Bot& bot, Millis time, std::vector<TimedCommand>& played)
{
    rules.advanceTo(rules.now());
    while (!rules.isOver()) {
        const std::optional<Millis> turn = bot.nextTurnAt(rules);
        if (turn && *turn <= rules.now()) {
            if (std::optional<Command> command = bot.takeTurn(rules); command && rules.apply(*command)) {
                played.push_back({rules.now(), std::move(*command)});
            }
            rules.advanceTo(rules.now());
        } else if (rules.now() < time) {
            // Stopping at every event lets the bot react to it.
            rules.advanceTo(std::min({time, turn.value_or(time), rules.nextEventAt().value_or(time)}));
        } else {
            return;
        }
    }
}

} // namespace dotcade
