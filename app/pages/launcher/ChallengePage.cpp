#include "launcher/ChallengePage.h"

#include "Achievements.h"
#include "Clipboard.h"
#include "Invitation.h"
#include "Players.h"
#include "Saving.h"
#include "host/Background.h"
#include "kinds/DailyRound.h"
#include "round/SharePage.h"

namespace dotcade {

ChallengePage::ChallengePage(RoundStarter& rounds, const GameCatalog& catalog, const Environment& environment,
                             const Settings& settings, ScoreService& scores, Notices& notices)
    : Page("launcher/ChallengeScreen.qml"), m_rounds(rounds), m_catalog(catalog), m_settings(settings),
      m_scores(scores), m_notices(notices), m_challenge(catalog, environment, settings, scores)
{
    connect(&m_challenge, &DailyChallenge::changed, this, [this] {
        for (Game* game : m_catalog.games()) {
            if (game->hasDailyLevel()) {
                loadLevel(*game);
            }
        }
        show();
    });
}

void ChallengePage::press(int card)
{
    const ChallengeRow row = m_games.rows()[card];
    row.isLevel ? playLevel(row.game) : play(row.game);
}

void ChallengePage::play(Game* game)
{
    const DailyChallenge::Day& day = m_challenge.day();
    const DailyChallenge::Entry entry = day.entries.value(game->id());
    if (m_challenge.isOutOfDate()) {
        load();
    } else if (entry.kept) {
        m_rounds.continueRound(entry.kept->uid);
    } else {
        m_rounds.start(*game, game->challengeMode(), std::make_unique<DailyRound>(day.date, !entry.isBegun));
    }
}

void ChallengePage::playLevel(Game* game)
{
    if (const DailyLevel level = m_levels.value(game); m_challenge.isOutOfDate()) {
        load();
    } else if (!level.id.isEmpty()) {
        m_rounds.openDailyLevel(*game, level.id, level.date);
    }
}

void ChallengePage::copyResults()
{
    QStringList parts{"Dotcade " + m_challenge.day().date.toString(Qt::ISODate)};
    for (const ScoreRow& row : m_results.rows()) {
        parts.append(row.line());
    }
    parts.append(tr("Streak: %n day(s)", nullptr, m_challenge.streak()));
    const QString site = platform::siteAddress();
    const QString link =
        site.isEmpty() ? site : ShareCode::toLink(Invitation{.day = m_challenge.day().date}.code(), site);
    shareAndTell(m_notices, (parts.join(" · ") + ' ' + link).trimmed(),
                 tr("The line is copied. Paste it to your friends."));
}

void ChallengePage::share()
{
    Game* game = m_catalog.withDailyLevel();
    const Postcard card =
        Postcard::ofDay(m_challenge.day().date, m_results.rows(), game, m_levels.value(game).id);
    m_rounds.context().navigator.push(new SharePage(card, m_notices));
}

void ChallengePage::loadLevel(Game& game)
{
    const QDate date = m_challenge.day().date;
    const auto take = [this, &game](const DailyLevel& level) {
        if (level.date == m_levels[&game].date) {
            m_levels[&game] = level;
            show();
        }
    };
    if (m_levels[&game].date != date) {
        m_levels[&game] = {date};
        inBackground(
            this,
            [&game, date]() -> Job<DailyLevel> {
                const QString id = co_await game.makeDailyLevel(date);
                co_return DailyLevel{date, id};
            },
            [this, &game, take](const DailyLevel& level) {
                take(level);
                loadLevel(game);
            });
    } else if (const QString id = m_levels[&game].id; !id.isEmpty()) {
        m_scores.read(
            this,
            [&game, date, id, player = m_settings.player()](ScoreStore& store) {
                return DailyLevel{
                    date, id, Achievements::starsIn(store, game, id, player),
                    std::ranges::count(KeptRounds(store).offered(game, player), id, &KeptRound::mode) > 0,
                    store.top(game.table(id), 3)};
            },
            take);
    }
}

void ChallengePage::show()
{
    QList<ChallengeRow> cards;
    for (Game* game : m_catalog.games()) {
        cards.append(cardOf(*game));
        if (game->hasDailyLevel()) {
            cards.append(levelCardOf(*game));
        }
    }
    m_games.setRows(cards);
    showResults();
}

ChallengeRow ChallengePage::cardOf(Game& game)
{
    const DailyChallenge::Entry entry = m_challenge.day().entries.value(game.id());
    const QString begun = entry.isUsed() ? tr("Your attempt is used. Practice is unranked.")
                                         : tr("Your attempt is unfinished.");
    const QString fresh = entry.isBegun ? tr("Practise") : tr("Play");
    return {.game = &game,
            .rows = m_tables.fill(game, rowsOf(game, entry.top)),
            .title = game.name(),
            .subtitle = game.mode(game.challengeMode()).name,
            .status = entry.isBegun ? begun : tr("Your first attempt counts."),
            .action = entry.kept ? tr("Continue") : fresh,
            .isOpen = !entry.isUsed()};
}

ChallengeRow ChallengePage::levelCardOf(Game& game)
{
    const DailyLevel level = m_levels.value(&game);
    return {.game = &game,
            .rows = m_levelTables.fill(game, rowsOf(game, level.top)),
            .title = game.levels()->dailyName,
            .status = level.stars > 0 ? tr("Solved, with %n star(s).", nullptr, level.stars)
                                      : tr("Try as often as you like."),
            .action = level.isKept ? tr("Continue") : tr("Play"),
            .isOpen = level.stars == 0,
            .isLevel = true};
}

QList<ScoreRow> ChallengePage::rowsOf(const Game& game, const QList<StoredRound>& top) const
{
    QList<ScoreRow> rows;
    for (const StoredRound& round : top) {
        rows.append({round.uid, shownName(round.playerName), tr("Rank %L1").arg(rows.size() + 1),
                     game.format(round.mode, round.score)});
    }
    return rows;
}

void ChallengePage::showResults()
{
    QList<ScoreRow> rows;
    for (const Game* game : m_catalog.games()) {
        const std::optional<StoredRound> own = m_challenge.day().entries.value(game->id()).own;
        const int medal = own ? Awards(*game, own->mode).medal(own->score) : 0;
        rows.append({.title = game->name(),
                     .detail = Awards::medalName(medal),
                     .score = own ? game->format(own->mode, own->score) : QStringLiteral("–"),
                     .medal = medal});
        if (const int stars = m_levels.value(game).stars; stars > 0) {
            rows.append({.title = game->levels()->dailyName,
                         .score = tr("%n star(s)", nullptr, stars),
                         .stars = stars});
        }
    }
    const auto& entries = m_challenge.day().entries;
    const bool isDone = !entries.isEmpty() && std::ranges::all_of(entries, &DailyChallenge::Entry::isUsed);
    m_results.setRows(isDone ? rows : QList<ScoreRow>());
}

} // namespace dotcade
