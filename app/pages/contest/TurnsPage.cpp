#include "contest/TurnsPage.h"

#include "host/Announcer.h"
#include "kinds/MatchTurn.h"

namespace dotcade {

TurnsPage::TurnsPage(RoundStarter& starter, Game& game, QString mode, QList<Player> players,
                     const Environment& environment)
    : Page("contest/TurnsScreen.qml"), m_starter(starter), m_game(&game), m_mode(std::move(mode)),
      m_players(std::move(players)), m_environment(environment)
{
    drawSeed();
}

QString TurnsPage::headline() const
{
    if (!isOver()) {
        return tr("Next up: %1").arg(shownName(m_players[m_results.size()].name));
    }
    return m_places.rows().value(1).place == 1 ? tr("A tie")
                                               : tr("%1 wins!").arg(m_places.rows().value(0).name);
}

void TurnsPage::playTurn()
{
    const Origin origin =
        m_results.isEmpty() && !m_environment.chosenSeed ? Origin::Fresh : Origin::KnownSeed;
    const auto note = [this](std::optional<int> score) { m_results.append(score); };
    m_starter.start(*m_game, m_mode,
                    std::make_unique<MatchTurn>(m_players[m_results.size()], m_seed, origin, note));
}

void TurnsPage::rematch()
{
    m_players.append(m_players.takeFirst());
    m_results.clear();
    drawSeed();
    load();
    Announcer::say(headline());
}

void TurnsPage::load()
{
    const Table table = m_game->table(m_mode);
    QList<PlaceRow> rows;
    for (const std::optional<int> score : std::as_const(m_results)) {
        const auto isAhead = [&](std::optional<int> other) {
            return other && (!score || table.isBetter(*other, *score));
        };
        rows.append({1 + static_cast<int>(std::ranges::count_if(m_results, isAhead)),
                     shownName(m_players[rows.size()].name),
                     score ? m_game->format(m_mode, *score) : QStringLiteral("–")});
    }
    std::ranges::stable_sort(rows, {}, &PlaceRow::place);
    m_places.setRows(rows);
    emit changed();
}

QString TurnsPage::costOfLeaving() const
{
    return m_results.isEmpty() || isOver() ? QString()
                                           : tr("End this match? The rounds played so far stay stored.");
}

void TurnsPage::drawSeed()
{
    m_seed = m_environment.chosenSeed ? *m_environment.chosenSeed : m_environment.freshSeed();
}

} // namespace dotcade
