#pragma once

#include "Arcade.h"
#include "Simulation.h"
#include "kinds/BotRound.h"
#include "options/PlayersPage.h"
#include "round/PlayPage.h"
#include "round/SideBySidePage.h"
#include "support/Driver.h"

namespace dotcade::testing {

/// The last bot of the mode, since the first may be a slow thinker.
inline QString quickBot(const GameInfo& game, const ModeInfo& mode)
{
    return botsOf(game, mode).last();
}

/// Plays a running round as a person would, for so long or to its end, with the moves of a bot.
inline void playAsBot(const GamePlugin& plugin, Round& round, FakeTime& time, Millis length)
{
    const std::unique_ptr<Bot> bot =
        createBot(plugin, round.mode().id, quickBot(round.game(), round.mode()), round.record().seed);
    if (round.countdown() > 0) {
        time.advance(round.rules().now() - round.clock().now());
        round.sync();
    }
    const Millis end = round.rules().now() + length;
    while (round.isRunning() && round.rules().now() < end) {
        const Rules& rules = round.rules();
        const std::optional<Millis> turn = bot->nextTurnAt(rules);
        if (!turn || *turn > rules.now()) {
            time.advance(std::min({end, turn.value_or(end), rules.nextEventAt().value_or(end)}) -
                         rules.now());
            round.sync();
        } else if (const std::optional<Command> command = bot->takeTurn(rules)) {
            round.submit(*command);
        }
    }
}

/// Starts the round on screen, and plays it so.
inline void playFor(Driver& app, Millis length)
{
    Round& round = app.round();
    round.start();
    if (round.phase() == Round::Ready) {
        app.settle(); // A daily round waits for the store.
    }
    playAsBot(app.arcade().catalog()->find(round.game().id)->plugin(), round, app.time(), length);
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

inline void showReplay(Driver& app, Game& game, const RoundRecord& record)
{
    app.arcade().push(new ReplayPage(app.arcade().rounds()->context(), game, record));
}

inline void showSideBySide(Driver& app, Game& game, const RoundRecord& own, const RoundRecord& rivals,
                           const QString& rivalName)
{
    app.arcade().push(new SideBySidePage(app.arcade().rounds()->context(), game, own, rivals, rivalName));
}

/// As `--autoplay` does.
inline void watchBot(Driver& app, Game& game, const QString& mode, const QString& bot)
{
    app.arcade().rounds()->start(game, mode, std::make_unique<BotRound>(game, bot, std::nullopt));
}

/// Presses this on the page of a game's modes, from the launcher.
[[nodiscard]] inline bool tapMode(Driver& app, const QString& name)
{
    const QList<Game*> games = app.arcade().catalog()->games();
    const auto owner = std::ranges::find_if(games, [&](const Game* game) {
        return std::ranges::count(game->modes(), name, &ModeInfo::name) > 0;
    });
    return app.tap("More modes of " + (owner == games.end() ? "Connect" : (*owner)->name())) && app.tap(name);
}

/// Names the launcher's button that continues a round. It is empty if there is none.
inline QString continueButton(Driver& app)
{
    for (const Game* game : app.arcade().catalog()->games()) {
        const QQuickItem* button = app.find("Play " + game->name());
        if (button && button->property("text").toString().startsWith("Continue")) {
            return "Play " + game->name();
        }
    }
    return {};
}

[[nodiscard]] inline bool tapContinue(Driver& app)
{
    const QString button = continueButton(app);
    return !button.isEmpty() && app.tap(button);
}

/// Opens the details of the result on screen, and looks there.
inline bool detailsShow(Driver& app, const QString& name)
{
    app.advance(500); // A result takes no press before that.
    return app.find(name) ||
           (app.tap(QCoreApplication::translate("ResultActions", "Details")) && app.find(name));
}

/// Looks for them from the launcher, and comes back.
inline bool hasUnfinishedRounds(Driver& app)
{
    const bool found = app.tap("More modes of Connect") && app.find("Unfinished rounds");
    app.arcade().back();
    return found;
}

[[nodiscard]] inline bool openPlayers(Driver& app)
{
    return app.tap("Settings") && app.tap("Players");
}

/// Adds a player, who becomes the current one.
inline void switchToNewPlayer(Driver& app, const QString& name)
{
    app.arcade().show(Route::Players);
    qobject_cast<PlayersPage*>(app.arcade().page())->add(name);
    app.settle();
    app.arcade().back();
    app.settle();
}

} // namespace dotcade::testing
