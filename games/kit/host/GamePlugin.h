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

/// All that the host knows of a game. It passes only mode ids and bot names that `describe()` listed.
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
};

} // namespace dotcade

#define DotcadeGamePlugin_iid "org.dotcade.GamePlugin/1"
Q_DECLARE_INTERFACE(dotcade::GamePlugin, DotcadeGamePlugin_iid)
