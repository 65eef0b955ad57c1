#include "Commands.h"
#include "Output.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dotcade::cli {
namespace {

QJsonObject toJson(const ModeInfo& mode)
{
    QJsonObject json{{"id", mode.id}, {"name", mode.name}};
    if (mode.ranked) {
        QJsonArray medals;
        QJsonArray rivals;
        std::ranges::copy(mode.medals, std::back_inserter(medals));
        std::ranges::transform(mode.rivals, std::back_inserter(rivals), &RivalInfo::bot);
        json["medals"] = medals;
        json["rivals"] = rivals;
    }
    return json;
}

} // namespace

void list(const Arguments& arguments, const GameCatalog& catalog)
{
    QJsonArray games;
    QList<QStringList> rows = {{"Game", "Name", "Modes", "Bots"}};
    for (const Game* game : catalog.games()) {
        QJsonArray modes;
        QStringList bots;
        for (const ModeInfo& mode : game->facts().modes) {
            modes.append(toJson(mode));
            bots += game->bots(mode.id);
        }
        bots.removeDuplicates();
        games.append(QJsonObject{{"id", game->id()}, {"name", game->name()}, {"modes", modes}});
        rows.append({game->id(), game->name(), game->modeIds().join(", "), bots.join(", ")});
    }
    if (arguments.has("json")) {
        print(QJsonDocument(games));
    } else {
        printTable(rows);
    }
}

} // namespace dotcade::cli
