#include "GameCatalog.h"

#include "Awards.h"

#include <QPluginLoader>

namespace dotcade {

GameCatalog::GameCatalog(const QList<const GamePlugin*>& plugins)
{
    for (const GamePlugin* plugin : plugins) {
        const GameInfo info = plugin->describe();
        if (const QString fault = faultIn(info); !fault.isEmpty()) {
            qWarning("The game '%s' is left out: %s", qPrintable(info.id), qPrintable(fault));
        } else {
            m_games.append(new Game(*plugin, this));
        }
    }
    std::ranges::sort(m_games, {},
                      [](const Game* game) { return std::pair(game->facts().order, game->id()); });
}

QList<const GamePlugin*> GameCatalog::builtInPlugins()
{
    // The list also holds QML plugins, and can hold a plugin twice.
    QList<const GamePlugin*> plugins;
    for (const QStaticPlugin& candidate : QPluginLoader::staticPlugins()) {
        if (candidate.metaData().value("IID") == DotcadeGamePlugin_iid) {
            const GamePlugin* plugin = qobject_cast<GamePlugin*>(candidate.instance());
            if (!plugins.contains(plugin)) {
                plugins.append(plugin);
            }
        }
    }
    return plugins;
}

QStringList GameCatalog::ids() const
{
    QStringList ids;
    for (const Game* game : m_games) {
        ids.append(game->id());
    }
    return ids;
}

Game* GameCatalog::find(const QString& id) const
{
    return m_games.value(ids().indexOf(id));
}

Game* GameCatalog::find(const QString& id, const QString& mode) const
{
    Game* game = find(id);
    return game && game->hasMode(mode) ? game : nullptr;
}

QList<Table> GameCatalog::tables() const
{
    QList<Table> tables;
    for (const Game* game : m_games) {
        for (const QString& mode : game->modeIds()) {
            tables.append(game->table(mode));
        }
    }
    return tables;
}

QString GameCatalog::faultIn(const GameInfo& info) const
{
    if (!isValidId(info.id.toStdString()) || find(info.id)) {
        return "its id is taken, or is not made of lower-case letters, digits and hyphens";
    }
    const auto lacksBots = [&](const ModeInfo& mode) { return botsOf(info, mode).isEmpty(); };
    if (info.name.isEmpty() || info.modes.isEmpty() || std::ranges::any_of(info.modes, lacksBots)) {
        return "it needs a name, a mode, and a bot for each mode";
    }
    for (const ModeInfo& mode : info.modes) {
        if (!isValidId(mode.id.toStdString()) || std::ranges::count(info.modes, mode.id, &ModeInfo::id) > 1) {
            return QString("the mode id '%1' is repeated or not valid").arg(mode.id);
        }
        if ((!mode.medals.isEmpty() && mode.medals.size() != MedalCount) ||
            (!mode.rivals.isEmpty() && mode.rivals.size() != mode.medals.size())) {
            return QString("the mode '%1' needs five medals or none, and a rival for each or none")
                .arg(mode.id);
        }
    }
    return {};
}

} // namespace dotcade
