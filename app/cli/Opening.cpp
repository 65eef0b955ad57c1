#include "Opening.h"

#include "kinds/BotRound.h"

namespace dotcade::cli {
namespace {

platform::Renderer readRenderer(const Arguments& arguments)
{
    const QStringList names = {"auto", "gpu", "software"}; // The enum has the same order.
    return static_cast<platform::Renderer>(names.indexOf(arguments.choice("renderer", names)));
}

} // namespace

Opening Opening::read(const Arguments& arguments)
{
    const GameCatalog catalog;
    Opening opening{
        .seed = arguments.seed(), .renderer = readRenderer(arguments), .link = arguments.text("open")};
    if (arguments.has("open") && (arguments.has("game") || arguments.has("autoplay"))) {
        throw Failure(Failure::WrongCall, "--open does not go with --game or --autoplay.");
    }
    const Game* game = arguments.game(catalog);
    if (!game && arguments.has("mode")) {
        throw Failure(Failure::WrongCall,
                      QString("--mode needs --game. Choose from: %1.").arg(catalog.ids().join(", ")));
    }
    if (arguments.has("bot") && !arguments.has("autoplay")) {
        throw Failure(Failure::WrongCall, "--bot needs --autoplay.");
    }
    game = !game && arguments.has("autoplay") ? catalog.games().first() : game;
    if (game) {
        opening.game = game->id();
        opening.mode = arguments.mode(*game);
        opening.bot = arguments.has("autoplay") ? arguments.choice("bot", game->bots(opening.mode)) : "";
    }
    return opening;
}

void Opening::applyTo(Arcade& arcade) const
{
    arcade.setChosenSeed(seed);
    if (!link.isEmpty()) {
        arcade.rounds()->inbox().openLink(link);
    }
    if (Game* chosen = arcade.catalog()->find(game); chosen && bot.isEmpty()) {
        arcade.rounds()->open(*chosen, mode);
    } else if (chosen) {
        arcade.rounds()->start(*chosen, mode, std::make_unique<BotRound>(*chosen, bot, seed));
    }
}

} // namespace dotcade::cli
