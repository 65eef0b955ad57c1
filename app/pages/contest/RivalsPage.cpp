#include "contest/RivalsPage.h"

#include "Awards.h"
#include "Dates.h"
#include "RankingWords.h"
#include "RivalLadder.h"
#include "Wins.h"
#include "contest/TurnsPage.h"

namespace dotcade {

RivalsPage::RivalsPage(Navigator& navigator, RoundStarter& starter, const GameCatalog& catalog, Game* game,
                       QString mode, const Environment& environment, Settings& settings, ScoreService& scores)
    : Page("contest/RivalsScreen.qml"), m_navigator(navigator), m_starter(starter),
      m_environment(environment), m_settings(settings), m_scores(scores),
      m_game(game ? game : catalog.games().first()), m_mode(std::move(mode))
{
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

void RivalsPage::chooseMode(int index)
{
    m_mode = rankedModes()[index].id;
    m_household.bests.clear();
    m_household.beatenBots.clear();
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
    m_starter.raceBot(*m_game, m_mode, m_bots.rows()[index].bot);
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
        const QString last = m_settings.lastMode(m_game->id(), m_game->waysIn());
        const auto lacksRivals = [&](const ModeInfo& mode) {
            return std::tuple(mode.rivals.isEmpty(), mode.resultsInPlace, mode.id != last);
        };
        m_mode = std::ranges::min(m_game->modes(), {}, lacksRivals).id;
    }
    show();
    m_scores.read(
        this,
        [game = m_game, table = m_game->table(m_mode), player = m_settings.player()](ScoreStore& store) {
            Household household{store.resolve(player), Players(store).all()};
            household.earned = Achievements::of(store, *game, player);
            household.beatenBots = Wins(store).beatenIn(table.game, table.mode, player);
            std::ranges::stable_partition(household.players,
                                          [&](const Player& one) { return one.id == household.current; });
            for (const Player& one : std::as_const(household.players)) {
                if (const std::optional<StoredRound> best = store.best(table, one.id)) {
                    household.bests.append(*best);
                }
            }
            return household;
        },
        [this, mode = m_mode](const Household& household) {
            if (mode == m_mode) {
                m_household = household;
                show();
            }
        });
}

QList<ModeInfo> RivalsPage::rankedModes() const
{
    QList<ModeInfo> modes = m_game->modes();
    modes.removeIf([this](const ModeInfo& mode) {
        return !mode.ranked || (mode.id != m_mode && !m_household.earned.lockOf(*m_game, mode.id).isEmpty());
    });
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
    const auto modeRow = [&](const ModeInfo& mode) { return OptionRow{mode.name, mode.id == m_mode}; };
    fill(m_modes, rankedModes(), modeRow);
    fill(m_players, m_household.players, [&](const Player& player) {
        return OptionRow{shownName(player.name), !m_leftOut.contains(player.id)};
    });
    const RivalLadder ladder{m_game->mode(m_mode).rivals, m_household.beatenBots};
    QList<RungRow> rungs;
    for (int rung = 0; const RivalInfo& rival : ladder.rivals) {
        rungs.prepend({rival.bot, rival.name, m_game->format(m_mode, awards.scoreFor(rung + 1)), rung + 1,
                       ladder.isBeaten(rung), rung == ladder.next()});
        ++rung;
    }
    m_bots.setRows(rungs);
    fill(m_rounds, m_household.bests, [&](const StoredRound& best) {
        return ScoreRow{
            best.uid, best.player == m_household.current ? tr("Your best") : shownName(best.playerName),
            formatDate(best.playedAt), m_game->format(m_mode, best.score), awards.medal(best.score)};
    });
    emit changed();
}

} // namespace dotcade
