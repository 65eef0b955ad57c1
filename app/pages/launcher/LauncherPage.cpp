#include "launcher/LauncherPage.h"

namespace dotcade {

LauncherPage::LauncherPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog,
                           const Environment& environment, const Settings& settings, ScoreService& scores,
                           Notices& notices)
    : CodePage("launcher/LauncherScreen.qml", navigator, rounds, catalog), m_environment(environment),
      m_settings(settings), m_scores(scores), m_challenge(catalog, environment, settings, scores)
{
    connect(this, &CodePage::refused, &notices, &Notices::confirm);
}

void LauncherPage::playGame(Game* game)
{
    if (const KeptRound* kept = keptIn(*game)) {
        rounds().continueRound(kept->uid);
    } else {
        rounds().start(*game, m_settings.lastMode(game->id(), game->modeIds()));
    }
}

void LauncherPage::playMode(Game* game, const QString& mode)
{
    if (mode.isEmpty()) {
        navigator().show(Route::Levels, {}, game);
    } else if (const KeptRound* kept = keptIn(*game, mode); kept && !m_environment.chosenSeed) {
        rounds().continueRound(kept->uid);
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
            KeptRounds kept(store);
            QList<KeptRound> offered;
            for (const Game* game : catalog.games()) {
                offered += kept.offered(*game, player);
            }
            const auto isPlayable = [&](const KeptRound& round) {
                return catalog.find(round.game, round.mode);
            };
            return std::tuple(achievementsIn(store, catalog, player), offered,
                              static_cast<int>(std::ranges::count_if(kept.of(player), isPlayable)));
        },
        [this](const auto& found) {
            std::tie(m_earned, m_kept, m_unfinished) = found;
            emit unfinishedChanged();
            show();
        });
    m_challenge.load();
}

void LauncherPage::show()
{
    QList<GameRow> cards;
    for (Game* game : catalog().games()) {
        QList<ModeRow> modes = modeRowsOf(*game, m_earned.value(game));
        for (ModeRow& row : modes) {
            row.kept = !row.mode.isEmpty() && keptIn(*game, row.mode) != nullptr;
        }
        const KeptRound* kept = keptIn(*game);
        const QString next = kept ? kept->mode : m_settings.lastMode(game->id(), game->modeIds());
        cards.append({.game = game,
                      .rows = m_modes.fill(*game, modes),
                      .modeName = game->mode(next).name,
                      .waiting = kept != nullptr});
    }
    m_games.setRows(cards);
}

const KeptRound* LauncherPage::keptIn(const Game& game, const QString& mode) const
{
    const auto found = std::ranges::find_if(m_kept, [&](const KeptRound& kept) {
        return kept.game == game.id() && (mode.isEmpty() || kept.mode == mode);
    });
    return found == m_kept.end() ? nullptr : &*found;
}

} // namespace dotcade
