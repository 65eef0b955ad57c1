#pragma once

#include "Arcade.h"
#include "play/Simulation.h"
#include "support/Driver.h"

namespace dotcade::testing {

/// Plays the round on screen as a person would, for so long or to its end, with the moves of the game's last
/// bot.
inline void playFor(Driver& app, Millis length)
{
    Round& round = app.round();
    const Game& game = *app.arcade().catalog()->find(round.game().id);
    const std::unique_ptr<Bot> bot = createBot(game.plugin(), game.info().bots.last(), round.record().seed);
    round.start();
    const Millis end = round.rules().now() + length;
    while (round.isRunning() && round.rules().now() < end) {
        const Rules& rules = round.rules();
        const std::optional<Millis> turn = bot->nextTurnAt(rules);
        if (!turn || *turn > rules.now()) {
            app.time().advance(std::min({end, turn.value_or(end), rules.nextEventAt().value_or(end)}) -
                               rules.now());
            round.sync();
        } else if (const std::optional<Command> command = bot->takeTurn(rules)) {
            round.submit(*command);
        }
    }
    app.settle();
}

/// Plays the round on screen until its result takes presses. Returns the score.
inline int playToTheEnd(Driver& app)
{
    playFor(app, app.round().mode().endless ? 10'000 : RoundRecord::MaxElapsed);
    app.round().finish();
    app.settle();
    app.advance(500);
    return app.round().rules().outcome().score.value();
}

} // namespace dotcade::testing
