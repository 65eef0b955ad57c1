#pragma once

#include "DayResults.h"
#include "ListRows.h"
#include "launcher/DailyChallenge.h"
#include "round/RoundContext.h"

namespace dotcade {

struct DayRow {
    Q_GADGET
    Q_PROPERTY(int number MEMBER number)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(int stars MEMBER stars)
    Q_PROPERTY(QList<int> medals MEMBER medals)
    Q_PROPERTY(bool isOpen MEMBER isOpen)
    Q_PROPERTY(bool tookPart MEMBER tookPart)
    Q_PROPERTY(bool isChosen MEMBER isChosen)

public:
    int number = 0;
    QString name;
    /// A screen reader says this for the stars and the medals.
    QString summary;
    int stars = 0;
    QList<int> medals;
    /// The day has come.
    bool isOpen = false;
    /// The day counts for a streak.
    bool tookPart = false;
    bool isChosen = false;

    bool operator==(const DayRow&) const = default;
};

/// Shows a month of daily challenges, and one day of it with its results and its level.
class CalendarPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(QString month READ month NOTIFY changed)
    Q_PROPERTY(bool hasNextMonth READ hasNextMonth NOTIFY changed)
    Q_PROPERTY(QStringList weekdays READ weekdays NOTIFY changed)
    /// So many places of the first week belong to the month before.
    Q_PROPERTY(int leadingDays READ leadingDays NOTIFY changed)
    /// This holds DayRows.
    Q_PROPERTY(dotcade::RowList* days READ days CONSTANT)

    /// The rest is of the chosen day. Its ranked attempts are ScoreRows.
    Q_PROPERTY(QString day READ day NOTIFY changed)
    Q_PROPERTY(bool isToday READ isToday NOTIFY changed)
    Q_PROPERTY(dotcade::RowList* rounds READ rounds CONSTANT)
    /// This is the first game that has a level of the day, if any has. The board is empty while it is being
    /// made.
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    Q_PROPERTY(QString board READ board NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)

public:
    /// Today is chosen unless `day` is an earlier one.
    CalendarPage(const RoundContext& context, const GameCatalog& catalog, QDate day);

    QString month() const;
    bool hasNextMonth() const { return firstDay().addMonths(1) <= m_context.environment.today(); }
    static QStringList weekdays();
    int leadingDays() const;
    RowList* days() { return &m_days; }
    QString day() const;
    bool isToday() const { return m_chosen == m_context.environment.today(); }
    RowList* rounds() { return &m_rounds; }
    QString levelName() const { return m_game ? m_game->levels().value().dailyName : QString(); }
    QString board() const
    {
        return m_level.isEmpty() ? QString() : m_game->factsOf(m_level).level.value().board;
    }
    int stars() const { return m_results.value(m_chosen).stars.value(m_game); }

    Q_INVOKABLE void turn(int months) { choose(m_chosen.addMonths(months)); }
    Q_INVOKABLE void chooseDay(int number) { choose(firstDay().addDays(number - 1)); }
    /// Plays the chosen day's level, as soon as it is made.
    Q_INVOKABLE void play();
    Q_INVOKABLE void share();

    void load() override { m_challenge.load(); }
    void setCovered(bool covered) override { m_challenge.setCovered(covered); }

signals:
    void changed();

private:
    QDate firstDay() const { return m_chosen.addDays(1 - m_chosen.day()); }
    void choose(QDate day);
    void loadMonth();
    void show();
    /// The stars of the level come after the rounds.
    QList<ScoreRow> resultsOf(QDate day) const;

    const RoundContext m_context;
    const GameCatalog& m_catalog;
    Game* m_game;
    /// It knows the days of the streak, and when midnight passes.
    DailyChallenge m_challenge;
    QDate m_chosen;
    QMap<QDate, DayResults> m_results;
    QString m_level;
    bool m_playsWhenMade = false;
    /// Making the level is cancelled once this is gone.
    std::optional<QObject> m_making;
    RowListOf<DayRow> m_days;
    RowListOf<ScoreRow> m_rounds;
};

} // namespace dotcade
