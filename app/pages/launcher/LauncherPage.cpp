#include "launcher/LauncherPage.h"

namespace dotcade {

LauncherPage::LauncherPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog,
                           const Environment& environment, const Settings& settings, ScoreService& scores,
                           Notices& notices)
    : CodePage("launcher/LauncherScreen.qml", navigator, rounds, catalog), m_settings(settings),
      m_scores(scores), m_challenge(catalog, environment, settings, scores)
{
    connect(this, &CodePage::refused, &notices, &Notices::confirm);
}

void LauncherPage::playGame(Game* game)
{
    if (const KeptRound* kept = keptIn(*game)) {
        rounds().continueRound(kept->uid);
    } else if (const QString mode = lastWayInto(*game); mode == TheLevels) {
        rounds().openSuggestedLevel(*game);
    } else {
        rounds().start(*game, mode);
    }
}

void LauncherPage::load()
{
    show();
    m_scores.read(
        this,
        [&catalog = catalog(), player = m_settings.player()](ScoreStore& store) {
            QList<KeptRound> offered;
            for (const Game* game : catalog.games()) {
                offered += KeptRounds(store).offered(*game, player);
            }
            return std::pair(achievementsIn(store, catalog, player), offered);
        },
        [this](const auto& found) {
            std::tie(m_earned, m_kept) = found;
            show();
        });
    m_challenge.load();
}

void LauncherPage::show()
{
    QList<GameRow> cards;
    for (Game* game : catalog().games()) {
        cards.append(cardOf(*game));
    }
    m_games.setRows(cards);
}

QString LauncherPage::lastWayInto(const Game& game) const
{
    // A friend's link can lead into a mode that the player has not earned.
    const QString way = m_settings.lastMode(game.id(), game.waysIn());
    const bool isLocked =
        way != TheLevels && m_earned.contains(&game) && !m_earned[&game].lockOf(game, way).isEmpty();
    return isLocked ? game.waysIn().first() : way;
}

GameRow LauncherPage::cardOf(Game& game) const
{
    const Achievements earned = m_earned.value(&game);
    const KeptRound* kept = keptIn(game);
    const QString way = kept ? kept->mode : lastWayInto(game);
    const QString mode = way == TheLevels ? earned.levels.suggestion() : way;

    // The levels' row has no mode, and stands last.
    const QList<ModeRow> rows = modeRowsOf(game, earned);
    const ModeRow row = rows.value(game.modeIds().indexOf(mode), rows.last());
    return {.game = &game,
            .modeName = mode.isEmpty() ? row.name : game.mode(mode).name,
            .waiting = kept != nullptr,
            .best = row.best.isEmpty() || row.mode.isEmpty() ? row.best : tr("Best %1").arg(row.best),
            .medal = row.medal};
}

const KeptRound* LauncherPage::keptIn(const Game& game) const
{
    const auto found = std::ranges::find(m_kept, game.id(), &KeptRound::game);
    return found == m_kept.end() ? nullptr : &*found;
}

} // namespace dotcade
