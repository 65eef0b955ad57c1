#include "Achievements.h"
#include "Commands.h"
#include "Environment.h"
#include "Output.h"
#include "Settings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {

void levels(const Arguments& arguments, const GameCatalog& catalog)
{
    Game* only = arguments.game(catalog);
    const PlayerId player = Settings(Environment::at(arguments.text("data-dir")).settingsFile).player();
    QJsonArray json;
    QList<QStringList> rows = {{"Game", "Level", "Name", "Par", "Stars", "Board"}};
    for (const Game* game : only ? QList{only} : catalog.games()) {
        LevelMap map;
        useStore(arguments, [&](ScoreStore& store) { map = Achievements::of(store, *game, player).levels; });
        for (const LevelGroup& group : map.groups()) {
            for (const ModeInfo& mode : group.levels) {
                json.append(QJsonObject{{"game", game->id()},
                                        {"id", mode.id},
                                        {"name", mode.name},
                                        {"group", group.name},
                                        {"par", mode.level->par},
                                        {"stars", map.stars(mode.id)},
                                        {"board", mode.level->board}});
                rows.append({game->id(), mode.id, mode.name, QString::number(mode.level->par),
                             QString::number(map.stars(mode.id)), mode.level->board});
            }
        }
    }
    if (arguments.has("json")) {
        print(QJsonDocument(json));
    } else if (json.isEmpty()) {
        print("No levels.\n");
    } else {
        printTable(rows);
    }
}

} // namespace dotcade::cli
