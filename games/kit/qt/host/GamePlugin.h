#pragma once

#include "host/ToolModel.h"

#include <QPoint>
#include <QVariantList>
#include <QtPlugin>

namespace dotcade {

/// Says why a text is no board. The message is a whole sentence for the player.
struct BoardError : std::exception {
    explicit BoardError(QString message) : message(std::move(message)) {}

    QString message;
};

/// Holds what a game's solver finds out about a level.
struct LevelProof {
    /// This is empty if the solver gave up without a solution.
    std::optional<bool> isSolvable;
    LevelInfo level;
    /// This is the best solution that was found. Each move lists its cells by column and row, from 0.
    QList<QList<QPoint>> moves;
};

/// The host knows a game only through its plugin. It may call every function but `createModel` and
/// `createTool` on any thread.
class GamePlugin {
public:
    virtual ~GamePlugin() = default;

    /// The host calls this often, so it should do no more than fill in the fields.
    virtual GameInfo describe() const = 0;

    /// A game whose modes are all alike overrides these three. Otherwise each mode brings its `Factories`,
    /// and these throw for a mode or a bot that the description lacks.
    virtual std::unique_ptr<Rules> createRules(const QString& mode, Seed seed) const;
    virtual std::unique_ptr<GameModel> createModel(Round& round, Preferences& preferences) const;
    virtual std::unique_ptr<Bot> createBot(const QString& name, Seed seed) const;

    /// Gives a row of `GameInfo::trialColumns` for each trial of the round. A null value is an empty cell.
    virtual QList<QVariantList> trials(const Rules& /*rules*/) const { return {}; }

    /// Levels are modes too, but `describe` leaves them out.
    virtual QList<LevelGroup> levels() const { return {}; }
    /// Makes a level from the seed, which may take a second. Its id must hold all that is needed to play it,
    /// so that its records outlive the way in which it was made.
    virtual QString makeLevel(int /*difficulty*/, Seed /*seed*/) const { return {}; }
    /// The host makes levels through this. Override it too if `makeLevel` takes more than a few milliseconds.
    virtual Job<QString> makeLevelInSteps(int difficulty, Seed seed) const
    {
        co_return makeLevel(difficulty, seed);
    }
    /// Makes a level for one player, who knows the ideas of so many groups. The level of the day is for
    /// everyone, and comes from the function above.
    virtual Job<QString> makeLevelForPlayer(int difficulty, Seed seed, int /*groupsKnown*/) const
    {
        return makeLevelInSteps(difficulty, seed);
    }
    /// Finds a listed level or a made one. The id may come from a stranger's code.
    virtual std::optional<ModeInfo> findLevel(const QString& /*id*/) const { return {}; }

    /// Writes the board of a mode's fresh rules as `LevelInfo::board` would, for a result's picture. The host
    /// does not ask for a level's.
    virtual QString startingBoard(const Rules& /*rules*/) const { return {}; }

    /// The tool takes its luck from `freshSeed`.
    virtual std::unique_ptr<ToolModel> createTool(const std::function<Seed()>& /*freshSeed*/) const
    {
        return {};
    }
    /// Gives the id of the level that has this board, as a person would type it. It throws BoardError.
    virtual QString levelWith(const QString& /*text*/) const { return {}; }
    /// Works out the par of a level that `findLevel` knows, whatever its id claims.
    virtual Job<LevelProof> prove(const QString& level) const;
};

/// Finds one of the description's modes, or else a level.
std::optional<ModeInfo> findMode(const GamePlugin& plugin, const GameInfo& game, const QString& id);

/// Finds what makes a bot or a rival of this mode. It throws std::invalid_argument if the mode has no such
/// one.
BotFactory botFactory(const GamePlugin& plugin, const QString& mode, const QString& name);

} // namespace dotcade

#define DotcadeGamePlugin_iid "org.dotcade.GamePlugin/1"
Q_DECLARE_INTERFACE(dotcade::GamePlugin, DotcadeGamePlugin_iid)
