#include "play/DailyChallenge.h"

#include "pages/Dates.h"
#include "play/DailySeed.h"
#include "scores/Attempts.h"
#include "scores/Players.h"

namespace dotcade {

struct DailyChallenge::Progress {
    QDate day;
    QSet<QDate> days;
    /// These three by game id.
    QSet<QString> begun;
    QHash<QString, KeptRound> kept;
    QHash<QString, QList<StoredRound>> tables;
    QList<StoredRound> earlier;
};

DailyChallenge::DailyChallenge(Services& services) : m_services(services)
{
    m_midnight.setSingleShot(true);
    connect(&m_midnight, &QTimer::timeout, this, &DailyChallenge::watchTheDate);
}

int DailyChallenge::streak(const QSet<QDate>& days, QDate today)
{
    const QDate last = days.contains(today) ? today : today.addDays(-1);
    int length = 0;
    while (days.contains(last.addDays(-length))) {
        ++length;
    }
    return length;
}

std::optional<PlayOptions> DailyChallenge::offer(const Game& game)
{
    if (m_day != today()) {
        load();
        return {};
    }
    return m_offers.value(game.id());
}

void DailyChallenge::watchTheDate()
{
    if (m_day != today()) {
        load();
        return;
    }
    // A timer stands still while the machine sleeps, so it never runs for long.
    constexpr int Day = 24 * 60 * 60 * 1000;
    const int left = Day - m_services.environment.dateTime().toUTC().time().msecsSinceStartOfDay();
    m_midnight.start(std::min(left, 15'000));
}

void DailyChallenge::load()
{
    const QDate day = today();
    const QString challenge = day.toString(Qt::ISODate);
    QList<Table> tables;
    for (const Game* game : m_services.catalog.games()) {
        tables.append(game->table(game->challengeMode(), challenge));
    }
    m_services.scores.read(
        this,
        [=, player = m_services.settings.player()](ScoreStore& store) {
            Attempts attempts(store, player);
            Progress progress{.day = day, .days = attempts.days()};
            for (const Table& table : tables) {
                if (attempts.hasBegun(challenge, table.game)) {
                    progress.begun.insert(table.game);
                }
                progress.tables[table.game] = store.top(table, 10);
            }
            for (const KeptRound& kept : KeptRounds(store).of(player)) {
                if (kept.challenge == challenge &&
                    !progress.kept.value(kept.game, {.ranked = false}).ranked) {
                    progress.kept[kept.game] = RoundKeeper(store).resume(kept.uid).value_or(kept);
                }
            }
            progress.earlier = store.earlierChallenges(player, challenge, 30);
            return progress;
        },
        [this](const Progress& progress) { show(progress); });
}

void DailyChallenge::show(const Progress& progress)
{
    m_day = progress.day;
    m_entries.clear();
    m_played = 0;
    for (Game* game : m_services.catalog.games()) {
        QVariantList scores;
        for (const StoredRound& round : progress.tables[game->id()]) {
            scores.append(QVariantMap{{"uid", round.uid},
                                      {"player", shownName(round.playerName)},
                                      {"score", game->format(round.score)}});
        }
        const bool isKept = progress.kept.value(game->id(), {.ranked = false}).ranked;
        const bool isUsed = progress.begun.contains(game->id()) && !isKept;
        PlayOptions& offer = m_offers[game->id()];
        offer = {.seed = dailySeed(m_day, game->id()),
                 .challenge = m_day.toString(Qt::ISODate),
                 .wantsAttempt = !progress.begun.contains(game->id())};
        m_played += isUsed ? 1 : 0;
        QVariantMap entry{{"game", QVariant::fromValue(game)},
                          {"modeName", game->mode(game->challengeMode())->name},
                          {"status", isUsed ? tr("Your attempt is used. Practice is unranked.")
                                            : tr("Your first attempt counts.")},
                          {"action", isUsed ? tr("Practise") : tr("Play")},
                          {"isUsed", isUsed},
                          {"scores", scores}};
        if (progress.kept.contains(game->id())) {
            entry["action"] = tr("Continue");
            offer.kept = progress.kept[game->id()];
        }
        if (isKept) {
            entry["status"] = tr("Your attempt is unfinished.");
        }
        m_entries.append(entry);
    }

    m_streak = streak(progress.days, progress.day);
    for (int daysAgo = 0; daysAgo < m_week.size(); ++daysAgo) {
        m_week[m_week.size() - 1 - daysAgo] = progress.days.contains(progress.day.addDays(-daysAgo));
    }
    m_earlier.clear();
    for (const StoredRound& round : progress.earlier) {
        if (const Game* game = m_services.catalog.find(round.game)) {
            m_earlier.append(QVariantMap{
                {"uid", round.uid},
                {"date", formatDate(QDate::fromString(round.challenge, Qt::ISODate).startOfDay())},
                {"game", game->name()},
                {"score", game->format(round.score)}});
        }
    }
    emit changed();
    watchTheDate();
}

} // namespace dotcade
