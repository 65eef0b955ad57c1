#include "contest/RivalsPage.h"

#include "Awards.h"
#include "Dates.h"
#include "RankingWords.h"
#include "contest/TurnsPage.h"

namespace dotcade {

RivalsPage::RivalsPage(Navigator& navigator, RoundStarter& starter, const GameCatalog& catalog, Game* game,
                       QString mode, const Environment& environment, const Settings& settings,
                       ScoreService& scores)
    : Page("contest/RivalsScreen.qml"), m_navigator(navigator), m_starter(starter), m_catalog(catalog),
      m_environment(environment), m_settings(settings), m_scores(scores),
      m_game(game ? game : catalog.games().first()), m_mode(std::move(mode))
{
}

QString RivalsPage::botTerms() const
{
    return RankingWords::offer(
        rankingOf({.origin = m_environment.chosenSeed ? Origin::KnownSeed : Origin::Fresh}));
}

QString RivalsPage::roundTerms()
{
    return RankingWords::offer(rankingOf({.origin = Origin::KnownSeed}));
}

QString RivalsPage::obstacle() const
{
    if (const ModeInfo mode = m_game->mode(m_mode); mode.endless || mode.resultsInPlace) {
        return tr("%1 cannot be played in turns. Choose another mode.").arg(mode.name);
    }
    if (m_household.players.size() < 2) {
        return tr("Add a player first.");
    }
    const qsizetype chosen = chosenPlayers().size();
    return chosen < 2 || chosen > MostPlayers ? tr("Choose two to four players.") : QString();
}

void RivalsPage::chooseGame(int index)
{
    m_game = m_catalog.games()[index];
    m_mode.clear();
    m_household.bests.clear();
    load();
}

void RivalsPage::chooseMode(int index)
{
    m_mode = rankedModes()[index].id;
    m_household.bests.clear();
    load();
}

void RivalsPage::togglePlayer(int index)
{
    if (const PlayerId player = m_household.players[index].id; !m_leftOut.remove(player)) {
        m_leftOut.insert(player);
    }
    show();
}

void RivalsPage::raceBot(int index)
{
    m_starter.raceBot(*m_game, m_mode, m_bots.rows()[index].key);
}

void RivalsPage::raceRound(int index)
{
    const StoredRound best = m_household.bests[index];
    m_starter.race(*m_game, best, best.player == m_household.current ? Rival::Oneself : Rival::Player);
}

void RivalsPage::passAround()
{
    m_navigator.push(new TurnsPage(m_starter, *m_game, m_mode, chosenPlayers(), m_environment));
}

void RivalsPage::load()
{
    if (m_mode.isEmpty()) {
        const auto lacksRivals = [](const ModeInfo& mode) {
            return std::pair(mode.rivals.isEmpty(), mode.resultsInPlace);
        };
        m_mode = std::ranges::min(m_game->modes(), {}, lacksRivals).id;
    }
    show();
    m_scores.read(
        this,
        [table = m_game->table(m_mode), player = m_settings.player()](ScoreStore& store) {
            Household household{store.resolve(player), Players(store).all()};
            std::ranges::stable_partition(household.players,
                                          [&](const Player& one) { return one.id == household.current; });
            for (const Player& one : std::as_const(household.players)) {
                if (const std::optional<StoredRound> best = store.best(table, one.id)) {
                    household.bests.append(*best);
                }
            }
            return household;
        },
        [this, game = m_game, mode = m_mode](const Household& household) {
            if (game == m_game && mode == m_mode) {
                m_household = household;
                show();
            }
        });
}

QList<ModeInfo> RivalsPage::rankedModes() const
{
    QList<ModeInfo> modes = m_game->modes();
    modes.removeIf([](const ModeInfo& mode) { return !mode.ranked; });
    return modes;
}

QList<Player> RivalsPage::chosenPlayers() const
{
    QList<Player> chosen = m_household.players;
    chosen.removeIf([this](const Player& player) { return m_leftOut.contains(player.id); });
    return chosen;
}

void RivalsPage::show()
{
    const auto fill = [](auto& list, const auto& things, auto toRow) {
        QList<decltype(toRow(things.first()))> rows;
        std::ranges::transform(things, std::back_inserter(rows), toRow);
        list.setRows(rows);
    };
    const Awards awards(*m_game, m_mode);
    const auto gameRow = [&](const Game* game) { return OptionRow{game->name(), game == m_game}; };
    const auto modeRow = [&](const ModeInfo& mode) { return OptionRow{mode.name, mode.id == m_mode}; };
    fill(m_games, m_catalog.games(), gameRow);
    fill(m_modes, rankedModes(), modeRow);
    fill(m_players, m_household.players, [&](const Player& player) {
        return OptionRow{shownName(player.name), !m_leftOut.contains(player.id)};
    });
    int medal = 0;
    fill(m_bots, m_game->mode(m_mode).rivals, [&](const RivalInfo& rival) {
        ++medal;
        return ScoreRow{rival.bot, rival.name, tr("Scores around %1").arg(Awards::medalName(medal)),
                        m_game->format(m_mode, awards.scoreFor(medal)), medal};
    });
    fill(m_rounds, m_household.bests, [&](const StoredRound& best) {
        return ScoreRow{
            best.uid, best.player == m_household.current ? tr("Your best") : shownName(best.playerName),
            formatDate(best.playedAt), m_game->format(m_mode, best.score), awards.medal(best.score)};
    });
    emit changed();
}

} // namespace dotcade
