#include "host/GamePlugin.h"

#include "host/Background.h"
#include "host/GameModel.h"
#include "host/Round.h"

#include <stdexcept>

namespace dotcade {
namespace {

ModeInfo knownMode(const GamePlugin& plugin, const GameInfo& game, const QString& id)
{
    if (std::optional<ModeInfo> mode = findMode(plugin, game, id)) {
        return std::move(*mode);
    }
    throw std::invalid_argument("The game has no mode " + id.toStdString());
}

} // namespace

std::unique_ptr<Rules> GamePlugin::createRules(const QString& mode, Seed seed) const
{
    return knownMode(*this, describe(), mode).factories.rules(seed);
}

std::unique_ptr<GameModel> GamePlugin::createModel(Round& round, Preferences& preferences) const
{
    return round.mode().factories.model(round, preferences);
}

std::unique_ptr<Bot> GamePlugin::createBot(const QString& name, Seed /*seed*/) const
{
    throw std::invalid_argument("The game has no factory for the bot " + name.toStdString());
}

Job<LevelProof> GamePlugin::prove(const QString& level) const
{
    return asJob(LevelProof{.level = findLevel(level).value().level.value()});
}

std::optional<ModeInfo> findMode(const GamePlugin& plugin, const GameInfo& game, const QString& id)
{
    const auto mode = std::ranges::find(game.modes, id, &ModeInfo::id);
    return mode == game.modes.end() ? plugin.findLevel(id) : *mode;
}

BotFactory botFactory(const GamePlugin& plugin, const QString& mode, const QString& name)
{
    const GameInfo game = plugin.describe();
    const ModeInfo info = knownMode(plugin, game, mode);
    const QList<BotInfo>& bots = info.factories.bots;
    if (const auto bot = std::ranges::find(bots, name, &BotInfo::name); bot != bots.end()) {
        return bot->create;
    }
    BotFactory ofPlugin = [&plugin, name](Seed seed) { return plugin.createBot(name, seed); };
    if (const auto rival = std::ranges::find(info.rivals, name, &RivalInfo::bot);
        rival != info.rivals.end()) {
        return rival->create ? rival->create : ofPlugin;
    }
    if (!botsOf(game, info).contains(name)) {
        throw std::invalid_argument("The mode has no bot " + name.toStdString());
    }
    return ofPlugin;
}

} // namespace dotcade
