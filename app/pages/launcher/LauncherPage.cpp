#include "launcher/LauncherPage.h"

namespace dotcade {

LauncherPage::LauncherPage(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                           const Settings& settings, ScoreService& scores, Notices& notices)
    : CodePage("launcher/LauncherScreen.qml", navigator, catalog), m_environment(environment),
      m_settings(settings), m_scores(scores), m_challenge(catalog, environment, settings, scores)
{
    connect(this, &CodePage::refused, &notices, &Notices::confirm);
}

void LauncherPage::playGame(Game* game)
{
    if (const KeptRound* kept = keptIn(*game)) {
        navigator().continueRound(kept->uid);
    } else {
        navigator().play(game, m_settings.lastMode(game->id(), game->modeIds()));
    }
}

void LauncherPage::playMode(Game* game, const QString& mode)
{
    if (const KeptRound* kept = keptIn(*game, mode); kept && !m_environment.chosenSeed) {
        navigator().continueRound(kept->uid);
    } else {
        navigator().play(game, mode);
    }
}

void LauncherPage::load()
{
    show();
    m_scores.read(
        this,
        [tables = catalog().tables(), player = m_settings.player()](ScoreStore& store) {
            decltype(m_bests) bests;
            for (const Table& table : tables) {
                if (const std::optional<StoredRound> best = store.best(table, player)) {
                    bests[{table.game, table.mode}] = best->score;
                }
            }
            return std::pair(bests, KeptRounds(store).of(player));
        },
        [this](const auto& found) {
            std::tie(m_bests, m_kept) = found;
            m_kept.removeIf([this](const KeptRound& kept) { return !catalog().find(kept.game, kept.mode); });
            m_unfinished = static_cast<int>(m_kept.size());
            emit unfinishedChanged();
            show();
        });
    m_challenge.load();
}

void LauncherPage::show()
{
    QList<GameRow> cards;
    for (Game* game : catalog().games()) {
        QList<ModeRow> modes;
        for (const ModeInfo& mode : game->modes()) {
            const auto best = m_bests.constFind({game->id(), mode.id});
            modes.append({mode.id, mode.name, mode.rule,
                          best == m_bests.cend() ? QString() : game->format(mode.id, *best),
                          keptIn(*game, mode.id) != nullptr});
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
        return kept.game == game.id() && kept.challenge.isEmpty() && (mode.isEmpty() || kept.mode == mode);
    });
    return found == m_kept.end() ? nullptr : &*found;
}

} // namespace dotcade
