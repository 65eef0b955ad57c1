#include "scores/MedalOverview.h"

namespace dotcade {

void MedalOverview::show(const GameCatalog& catalog, const AchievementsByGame& earned)
{
    QList<GameRow> cards;
    int medals = 0;
    int mostMedals = 0;
    int stars = 0;
    int mostStars = 0;
    for (Game* game : catalog.games()) {
        QList<ModeRow> rows = modeRowsOf(*game, earned[game]);
        rows.removeIf(
            [&](const ModeRow& row) { return !row.mode.isEmpty() && !Awards(*game, row.mode).hasMedals(); });
        for (const ModeRow& row : std::as_const(rows)) {
            medals += row.medal;
            mostMedals += row.mode.isEmpty() ? 0 : MedalCount;
        }
        stars += earned[game].levels.totalStars();
        mostStars += earned[game].levels.mostStars();
        if (!rows.isEmpty()) {
            cards.append({game, m_modes.fill(*game, rows)});
        }
    }
    m_games.setRows(cards);
    m_totals =
        tr("%L1 of %L2 medals · %L3 of %L4 stars").arg(medals).arg(mostMedals).arg(stars).arg(mostStars);
    suggest(catalog, earned);
    emit changed();
}

void MedalOverview::suggest(const GameCatalog& catalog, const AchievementsByGame& earned)
{
    // A first try should earn the first medal, so only a score within a fifth of its next is nearer.
    constexpr double NearnessOfUntried = 0.8;
    double nearest = -1;
    m_game = nullptr;
    m_suggestion.clear();
    for (Game* game : catalog.games()) {
        for (const ModeInfo& mode : game->modes()) {
            const Awards awards(*game, mode.id);
            const std::optional<int> best = earned[game].best(mode.id);
            const int next = awards.medal(best) + 1;
            if (!awards.hasMedals() || next > MedalCount || !earned[game].lockOf(*game, mode.id).isEmpty()) {
                continue;
            }
            if (const double nearness = best ? awards.nearness(*best) : NearnessOfUntried;
                nearness > nearest) {
                nearest = nearness;
                m_game = game;
                m_mode = mode.id;
                m_modeName = mode.name;
                m_suggestion = tr("Nearest: %1 in %2, at %3.")
                                   .arg(Awards::medalName(next), game->name() + " · " + mode.name,
                                        game->format(mode.id, awards.scoreFor(next)));
                m_suggestion +=
                    best ? ' ' + tr("Your best is %1.").arg(game->format(mode.id, *best)) : QString();
            }
        }
    }
}

} // namespace dotcade
