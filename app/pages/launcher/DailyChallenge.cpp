#include "launcher/DailyChallenge.h"

#include "Streak.h"

namespace dotcade {
namespace {

DailyChallenge::Day readDay(ScoreStore& store, QDate date, const QList<Table>& tables, PlayerId player)
{
    const QString challenge = date.toString(Qt::ISODate);
    Attempts attempts(store, player);
    DailyChallenge::Day day{.date = date, .days = attempts.days()};
    for (const Table& table : tables) {
        day.entries[table.game] = {.isBegun = attempts.hasBegun(challenge, table.game),
                                   .top = store.top(table, 10),
                                   .own = store.best(table, player),
                                   .isLevelSolved = attempts.hasSolvedLevel(challenge, table.game)};
    }
    for (const KeptRound& kept : KeptRounds(store).of(player)) {
        if (kept.challenge == challenge && day.entries.contains(kept.game)) {
            std::optional<KeptRound>& offered = day.entries[kept.game].kept;
            const std::optional<KeptRound> current = RoundKeeper(store).findKept(kept.uid);
            offered = !offered || (current && current->ranked && !offered->ranked) ? current : offered;
        }
    }
    return day;
}

} // namespace

DailyChallenge::DailyChallenge(const GameCatalog& catalog, const Environment& environment,
                               const Settings& settings, ScoreService& scores)
    : m_catalog(catalog), m_environment(environment), m_settings(settings), m_scores(scores)
{
    m_midnight.setSingleShot(true);
    connect(&m_midnight, &QTimer::timeout, this, &DailyChallenge::watchTheDate);
}

int DailyChallenge::streak() const
{
    return streakOf(m_day.days, m_environment.dateTime());
}

int DailyChallenge::played() const
{
    return static_cast<int>(std::ranges::count_if(m_day.entries, &Entry::isUsed) +
                            std::ranges::count_if(m_day.entries, &Entry::isLevelSolved));
}

int DailyChallenge::total() const
{
    return static_cast<int>(m_catalog.games().size() +
                            std::ranges::count_if(m_catalog.games(), &Game::hasDailyLevel));
}

bool DailyChallenge::isUnfinished() const
{
    return std::ranges::any_of(m_day.entries,
                               [](const Entry& entry) { return entry.kept && entry.kept->ranked; });
}

QList<bool> DailyChallenge::week() const
{
    QList<bool> week;
    for (int daysAgo = 6; daysAgo >= 0; --daysAgo) {
        week.append(m_day.days.contains(m_day.date.addDays(-daysAgo)));
    }
    return week;
}

void DailyChallenge::load()
{
    const QDate date = m_environment.today();
    QList<Table> tables;
    for (const Game* game : m_catalog.games()) {
        tables.append(game->table(game->challengeMode(), date.toString(Qt::ISODate)));
    }
    m_scores.read(
        this,
        [=, player = m_settings.player()](ScoreStore& store) { return readDay(store, date, tables, player); },
        [this](const Day& day) {
            m_day = day;
            emit changed();
            watchTheDate();
        });
}

void DailyChallenge::setCovered(bool covered)
{
    m_isCovered = covered;
    m_midnight.stop();
}

void DailyChallenge::watchTheDate()
{
    if (m_isCovered) {
        return;
    }
    if (isOutOfDate()) {
        load();
        return;
    }
    // A timer stands still while the machine sleeps, and the time zone may change, so it never runs for long.
    const int left = m_environment.dateTime().time().msecsTo(QTime(23, 59, 59, 999)) + 1;
    m_midnight.start(std::min(left, 15'000));
}

} // namespace dotcade
