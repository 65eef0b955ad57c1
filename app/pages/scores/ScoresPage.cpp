#include "scores/ScoresPage.h"

#include "Dates.h"
#include "Players.h"

namespace dotcade {

void ScoresPage::load()
{
    m_scores.read(
        this,
        [&catalog = m_catalog, player = m_player](ScoreStore& store) {
            return achievementsIn(store, catalog, player);
        },
        [this](const AchievementsByGame& earned) { m_medals.show(m_catalog, earned); });
    m_scores.read(
        this,
        [tables = m_catalog.tables()](ScoreStore& store) {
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
    QList<GameRow> cards;
    for (Game* game : m_catalog.games()) {
        QList<ScoreRow> modes;
        for (const ModeInfo& mode : game->modes()) {
            const auto best = std::ranges::find_if(bests, [&](const StoredRound& round) {
                return round.game == game->id() && round.mode == mode.id;
            });
            modes.append({mode.id, mode.name, mode.ranked ? QString() : tr("History only")});
            if (best != bests.end()) {
                const QString holder = withNames ? shownName(best->playerName) + " · " : QString();
                modes.last().detail = holder + formatDate(best->playedAt);
                modes.last().score = game->format(mode.id, best->score);
            }
        }
        cards.append({game, m_modes.fill(*game, modes)});
    }
    m_games.setRows(cards);
    m_empty = bests.isEmpty();
    emit changed();
}

} // namespace dotcade
