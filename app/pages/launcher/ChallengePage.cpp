#include "launcher/ChallengePage.h"

#include "DailySeed.h"
#include "Dates.h"
#include "Players.h"

namespace dotcade {

ChallengePage::ChallengePage(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                             const Settings& settings, ScoreService& scores)
    : Page("launcher/ChallengeScreen.qml"), m_navigator(navigator), m_catalog(catalog),
      m_challenge(catalog, environment, settings, scores)
{
    connect(&m_challenge, &DailyChallenge::changed, this, &ChallengePage::show);
}

void ChallengePage::play(Game* game)
{
    const DailyChallenge::Day& day = m_challenge.day();
    const DailyChallenge::Entry entry = day.entries.value(game->id());
    if (m_challenge.isOutOfDate()) {
        load();
    } else if (entry.kept) {
        m_navigator.continueRound(entry.kept->uid);
    } else {
        m_navigator.play(*game, game->challengeMode(),
                         {.seed = dailySeed(day.date, game->id()),
                          .challenge = day.date.toString(Qt::ISODate),
                          .wantsAttempt = !entry.isBegun});
    }
}

void ChallengePage::show()
{
    QList<GameRow> cards;
    for (Game* game : m_catalog.games()) {
        const DailyChallenge::Entry entry = m_challenge.day().entries.value(game->id());
        QList<ScoreRow> table;
        for (const StoredRound& round : entry.top) {
            table.append({round.uid, shownName(round.playerName), tr("Rank %L1").arg(table.size() + 1),
                          game->format(round.mode, round.score)});
        }
        const QString begun = entry.isUsed() ? tr("Your attempt is used. Practice is unranked.")
                                             : tr("Your attempt is unfinished.");
        const QString fresh = entry.isBegun ? tr("Practise") : tr("Play");
        cards.append({.game = game,
                      .rows = m_tables.fill(*game, table),
                      .modeName = game->mode(game->challengeMode()).name,
                      .status = entry.isBegun ? begun : tr("Your first attempt counts."),
                      .action = entry.kept ? tr("Continue") : fresh,
                      .waiting = !entry.isUsed()});
    }
    m_games.setRows(cards);

    QList<ScoreRow> earlier;
    for (const StoredRound& round : m_challenge.day().earlier) {
        if (const Game* game = m_catalog.find(round.game, round.mode)) {
            const QDate date = QDate::fromString(round.challenge, Qt::ISODate);
            earlier.append({round.uid, game->name(), formatDate(date.startOfDay()),
                            game->format(round.mode, round.score)});
        }
    }
    m_earlier.setRows(earlier);
}

} // namespace dotcade
