#pragma once

#include "core/Bot.h"
#include "host/GameInfo.h"

#include <QVariantList>
#include <QtPlugin>

#include <memory>

namespace dotcade {

class GameModel;
class Preferences;
class Round;

/// All that the host knows of a game. It passes only mode ids and bot names that the game has named.
class GamePlugin {
public:
    virtual ~GamePlugin() = default;

    /// Called again when the language changes.
    virtual GameInfo describe() const = 0;

    virtual std::unique_ptr<Rules> createRules(const QString& mode, Seed seed) const = 0;
    virtual std::unique_ptr<GameModel> createModel(Round& round, Preferences& preferences) const = 0;
    /// The seed is for the bot's own choices and says nothing about the round's.
    virtual std::unique_ptr<Bot> createBot(const QString& name, Seed seed) const = 0;

    /// A row of `GameInfo::trialColumns` for each trial of the round. A null value is an empty cell.
    virtual QList<QVariantList> trials(const Rules& /*rules*/) const { return {}; }

    /// For a game whose modes need different bots. The host calls only this one.
    virtual std::unique_ptr<Bot> createBotFor(const QString& /*mode*/, const QString& name, Seed seed) const
    {
        return createBot(name, seed);
    }

    /// Levels are modes too, but `describe` leaves them out. Any thread may call these four.
    virtual QList<LevelGroup> levels() const { return {}; }
    /// Makes a level from the seed, which may take a second. Its id must hold all that is needed to play it,
    /// so that its records outlive the way in which it was made.
    virtual QString makeLevel(int /*difficulty*/, Seed /*seed*/) const { return {}; }
    /// The host makes levels through this. Override it too if `makeLevel` takes more than a few milliseconds.
    virtual Job<QString> makeLevelInSteps(int difficulty, Seed seed) const
    {
        co_return makeLevel(difficulty, seed);
    }
    /// A listed level or a made one. The id may come from a stranger's code.
    virtual std::optional<ModeInfo> findLevel(const QString& /*id*/) const { return {}; }
};

/// One of the description's modes, or else a level.
inline std::optional<ModeInfo> findMode(const GamePlugin& plugin, const GameInfo& game, const QString& id)
{
    const auto mode = std::ranges::find(game.modes, id, &ModeInfo::id);
    return mode == game.modes.end() ? plugin.findLevel(id) : *mode;
}

} // namespace dotcade

#define DotcadeGamePlugin_iid "org.dotcade.GamePlugin/1"
Q_DECLARE_INTERFACE(dotcade::GamePlugin, DotcadeGamePlugin_iid)
