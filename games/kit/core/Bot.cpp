#include "core/Bot.h"

#include <algorithm>
#include <iterator>

namespace dotcade {

void playUntil(Rules& rules, Bot& bot, Millis time, std::vector<TimedCommand>& played)
{
    std::ranges::move(playInSteps(rules, bot, time).finish(), std::back_inserter(played));
}

Job<std::vector<TimedCommand>> playInSteps(Rules& rules, Bot& bot, Millis time)
{
    std::vector<TimedCommand> played;
    rules.advanceTo(rules.now());
    while (!rules.isOver()) {
        const std::optional<Millis> turn = bot.nextTurnAt(rules);
        if (turn && *turn <= rules.now()) {
            std::optional<Command> command = co_await bot.takeTurnInSteps(rules);
            if (command && rules.apply(*command)) {
                played.push_back({rules.now(), std::move(*command)});
            }
            rules.advanceTo(rules.now());
        } else if (rules.now() < time) {
            // Stopping at every event lets the bot react to it.
            rules.advanceTo(std::min({time, turn.value_or(time), rules.nextEventAt().value_or(time)}));
        } else {
            break;
        }
        co_await Pause();
    }
    co_return played;
}

} // namespace dotcade
