#include "pages/ScoresPage.h"

#include "pages/Dates.h"
#include "scores/Players.h"

namespace dotcade {

ScoresPage::ScoresPage(Services& services) : Page("ScoresScreen.qml"), m_services(services)
{
    connect(&services.scores, &ScoreService::changed, this, &ScoresPage::load);
    load();
}

void ScoresPage::load()
{
    QList<Table> tables;
    for (const Game* game : m_services.catalog.games()) {
        for (const QString& mode : game->modeIds()) {
            tables.append(game->table(mode));
        }
    }
    m_services.scores.read(
        this,
        [tables](ScoreStore& store) {
            QList<StoredRound> bests;
            for (const Table& table : tables) {
                bests += store.top(table, 1);
            }
            return std::pair(bests, Players(store).all().size() > 1);
        },
        [this](const auto& found) { show(found.first, found.second); });
}

void ScoresPage::show(const QList<StoredRound>& bests, bool withNames)
{
    m_games.clear();
    for (Game* game : m_services.catalog.games()) {
        QVariantList modes;
        for (const ModeInfo& mode : game->info().modes) {
            const auto best = std::ranges::find_if(bests, [&](const StoredRound& round) {
                return round.game == game->id() && round.mode == mode.id;
            });
            const bool found = best != bests.end();
            const QString holder = found && withNames ? shownName(best->playerName) : QString();
            modes.append(QVariantMap{{"id", mode.id},
                                     {"name", mode.name},
                                     {"holder", holder},
                                     {"score", found ? game->format(best->score) : QString()},
                                     {"date", found ? formatDate(best->playedAt) : QString()}});
        }
        m_games.append(QVariantMap{{"game", QVariant::fromValue(game)}, {"modes", modes}});
    }
    m_empty = bests.isEmpty();
    emit changed();
}

} // namespace dotcade
