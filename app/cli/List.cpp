#include "Commands.h"
#include "Output.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {

void list(const Arguments& arguments, const GameCatalog& catalog)
{
    QJsonArray games;
    QList<QStringList> rows = {{"Game", "Name", "Modes", "Bots"}};
    for (const Game* game : catalog.games()) {
        QJsonArray modes;
        for (const ModeInfo& mode : game->facts().modes) {
            modes.append(QJsonObject{{"id", mode.id}, {"name", mode.name}});
        }
        games.append(QJsonObject{{"id", game->id()}, {"name", game->name()}, {"modes", modes}});
        rows.append({game->id(), game->name(), game->modeIds().join(", "), game->facts().bots.join(", ")});
    }
    if (arguments.has("json")) {
        print(QJsonDocument(games));
    } else {
        printTable(rows);
    }
}

} // namespace dotcade::cli
