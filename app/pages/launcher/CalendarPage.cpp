#include "launcher/CalendarPage.h"

#include "Dates.h"
#include "host/Background.h"
#include "round/RoundStarter.h"
#include "round/SharePage.h"

#include <QLocale>

namespace dotcade {

namespace {

constexpr int DaysInAWeek = 7;

} // namespace

CalendarPage::CalendarPage(const RoundContext& context, const GameCatalog& catalog, QDate day)
    : Page("launcher/CalendarScreen.qml"), m_context(context), m_catalog(catalog),
      m_game(catalog.withDailyLevel()),
      m_challenge(catalog, context.environment, context.settings, context.scores)
{
    connect(&m_challenge, &DailyChallenge::changed, this, &CalendarPage::loadMonth);
    choose(day.isValid() ? day : context.environment.today());
}

QString CalendarPage::month() const
{
    //: A month, and its year
    return tr("%1 %2").arg(QLocale().standaloneMonthName(m_chosen.month())).arg(m_chosen.year());
}

QStringList CalendarPage::weekdays()
{
    const QLocale locale;
    QStringList names;
    for (int place = 0; place < DaysInAWeek; ++place) {
        names.append(locale.standaloneDayName((locale.firstDayOfWeek() - 1 + place) % DaysInAWeek + 1,
                                              QLocale::ShortFormat));
    }
    return names;
}

int CalendarPage::leadingDays() const
{
    return (firstDay().dayOfWeek() - QLocale().firstDayOfWeek() + DaysInAWeek) % DaysInAWeek;
}

QString CalendarPage::day() const
{
    return formatDate(m_chosen.startOfDay());
}

void CalendarPage::play()
{
    m_playsWhenMade = m_level.isEmpty();
    if (!m_playsWhenMade && m_context.navigator.page() == this) {
        m_context.rounds.openDailyLevel(*m_game, m_level, m_chosen);
    }
}

void CalendarPage::share()
{
    m_context.navigator.push(
        new SharePage(Postcard::ofDay(m_chosen, resultsOf(m_chosen), m_game, m_level), m_context.notices));
}

void CalendarPage::choose(QDate day)
{
    day = std::min(day, m_context.environment.today());
    const QDate before = std::exchange(m_chosen, day);
    if (before == day) {
        return;
    }
    m_level.clear();
    m_playsWhenMade = false;
    if (m_game) {
        inBackground(&m_making.emplace(), std::bind_front(&Game::makeDailyLevel, m_game, day),
                     [this](const QString& level) {
                         m_level = level;
                         emit changed();
                         if (m_playsWhenMade) {
                             play();
                         }
                     });
    }
    show();
    if (before.isValid() && before.addDays(1 - before.day()) != firstDay()) {
        loadMonth();
    }
}

void CalendarPage::loadMonth()
{
    m_context.scores.read(
        this,
        [first = firstDay(), &catalog = m_catalog, player = m_context.settings.player()](ScoreStore& store) {
            return DayResults::between(first, first.addMonths(1).addDays(-1), store, catalog, player);
        },
        [this](const QMap<QDate, DayResults>& results) {
            m_results = results;
            show();
        });
}

void CalendarPage::show()
{
    QList<DayRow> days;
    for (QDate date = firstDay(); date.month() == m_chosen.month(); date = date.addDays(1)) {
        DayRow& row = days.emplaceBack(DayRow{.number = date.day(),
                                              .name = formatDate(date.startOfDay()),
                                              .isOpen = date <= m_context.environment.today(),
                                              .tookPart = m_challenge.day().days.contains(date),
                                              .isChosen = date == m_chosen});
        QStringList earned;
        for (const ScoreRow& result : resultsOf(date)) {
            earned.append(result.title + ' ' + (result.medal > 0 ? result.detail : result.score));
            row.stars = std::max(row.stars, result.stars);
            row.medals.insert(row.medals.size(), result.medal > 0 ? 1 : 0, result.medal);
        }
        row.summary = earned.join(", ");
    }
    m_days.setRows(days);
    m_rounds.setRows(resultsOf(m_chosen).first(m_results.value(m_chosen).rounds.size()));
    emit changed();
}

QList<ScoreRow> CalendarPage::resultsOf(QDate day) const
{
    const DayResults results = m_results.value(day);
    QList<ScoreRow> rows;
    for (const StoredRound& round : results.rounds) {
        const Game& game = *m_catalog.find(round.game);
        const int medal = Awards(game, round.mode).medal(round.score);
        rows.append({round.uid, game.name(),
                     medal > 0 ? Awards::medalName(medal) : game.mode(round.mode).name,
                     game.format(round.mode, round.score), medal});
    }
    if (const int stars = results.stars.value(m_game); stars > 0) {
        rows.append({.title = levelName(), .score = tr("%n star(s)", nullptr, stars), .stars = stars});
    }
    return rows;
}

} // namespace dotcade
