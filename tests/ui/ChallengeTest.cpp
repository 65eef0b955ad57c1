#include "DailySeed.h"
#include "Dates.h"
#include "Streak.h"
#include "launcher/LauncherPage.h"
#include "options/PlayersPage.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QTimeZone>

using namespace dotcade;
using namespace dotcade::testing;

class ChallengeTest : public QObject {
    Q_OBJECT

    static constexpr Millis Day = 24 * 60 * 60 * 1000;
    static constexpr Millis Hour = Day / 24;

    static int streak(Driver& app)
    {
        app.restart();
        return qobject_cast<LauncherPage*>(app.arcade().page())->challenge()->streak();
    }

    static bool playReaction(Driver& app)
    {
        return app.tap("Today's challenge") && app.tap("Play Reaction") && playToTheEnd(app) > 0;
    }

private slots:
    /// The values are the first eight digits that `printf '2030-03-01 connect' | sha256sum` prints, and so
    /// on.
    void theSeedFollowsTheDateAndTheGame()
    {
        QCOMPARE(dailySeed({2030, 3, 1}, "connect"), 0xc2271603);
        QCOMPARE(dailySeed({2030, 3, 2}, "falling"), 0xb721d064);
    }

    void aStreakStandsUntilADayIsMissed_data()
    {
        QTest::addColumn<QList<int>>("dates");
        QTest::addColumn<QString>("zoneThen");
        QTest::addColumn<QString>("now");
        QTest::addColumn<int>("expected");
        const auto row = [](const char* name, const QList<int>& dates, const QString& zoneThen,
                            const QString& now,
                            int expected) { QTest::newRow(name) << dates << zoneThen << now << expected; };
        row("played today", {1, 3, 4, 5}, "0", "05T10:00Z", 3);
        row("not yet today", {1, 3, 4, 5}, "0", "06T23:59Z", 3);
        row("missed", {1, 3, 4, 5}, "0", "07T00:00Z", 0);
        row("summer time is no journey", {4, 5}, "-8", "07T10:00-07:00", 0);
        row("east over the date line", {4, 5}, "-8", "07T06:00+11:00", 2);
        row("east, and then a day missed", {4, 5}, "-8", "08T06:00+11:00", 0);
        row("west into yesterday", {3, 4, 5}, "9", "04T20:00-08:00", 3);
        row("west, and a day missed", {4, 5}, "9", "07T10:00-08:00", 0);
        row("counted in UTC, from Seoul", {4, 5}, "", "07T08:00+09:00", 2);
        row("counted in UTC, from Los Angeles", {4, 5}, "", "04T19:00-08:00", 2);
        row("counted in UTC, and missed", {4, 5}, "", "07T08:00Z", 0);
    }

    void aStreakStandsUntilADayIsMissed()
    {
        QFETCH(const QList<int>, dates);
        QFETCH(const QString, zoneThen);
        QFETCH(const QString, now);
        const auto zone = zoneThen.isEmpty() ? std::nullopt : std::optional(zoneThen.toInt() * 3600);
        PlayedDays days;
        for (const int date : dates) {
            days[QDate(2030, 3, date)] = {zone, zone};
        }
        QTEST(streakOf(days, QDateTime::fromString("2030-03-" + now, Qt::ISODate)), "expected");
    }

    void theDayIsThePlayersOwn()
    {
        Driver app;
        app.time().travelTo(-8);
        app.time().advance(6 * Hour); // It is 10:00 in Los Angeles.
        QVERIFY(playReaction(app));
        app.time().advance(Day + 8 * Hour);
        app.restart();
        QVERIFY(playReaction(app));
        QCOMPARE(app.round().record().seed, dailySeed({2030, 3, 2}, "reaction"));
        QCOMPARE(streak(app), 2);
    }

    void aJourneyNeitherRepeatsAnAttemptNorBreaksTheStreak()
    {
        Driver app;
        app.time().travelTo(-8);
        QVERIFY(playReaction(app));
        app.time().advance(Day + 2 * Hour);
        app.time().travelTo(11); // It is 1:00 on 3 March in Sydney.
        QCOMPARE(streak(app), 1);
        QVERIFY(playReaction(app));
        app.time().advance(20 * Hour);
        app.time().travelTo(-8); // It is 3 March for the second time.
        QCOMPARE(streak(app), 2);
        QVERIFY(app.tap("Today's challenge") && app.find("Practise Reaction"));
    }

    void tomorrowsRoundFromAFriendFurtherEastCostsItsAttempt()
    {
        Driver app;
        app.arcade().setChosenSeed(dailySeed({2030, 3, 2}, "connect"));
        QVERIFY(tapMode(app, "Moves") && app.tap("Start") && app.tap("Practise"));
        app.time().advance(Day);
        app.restart();
        QVERIFY(app.tap("Today's challenge") && app.find("Practise Connect"));
    }

    void aRoundOfAnEarlierDayFillsNoGapInTheStreak()
    {
        Driver app;
        app.arcade().setChosenSeed(dailySeed({2030, 2, 28}, "connect"));
        QVERIFY(tapMode(app, "Moves") && app.tap("Start") && app.round().isRunning());
        QCOMPARE(streak(app), 0);
    }

    void thePuzzleBelongsToTheDayOnWhichItWasOpened_data()
    {
        QTest::addColumn<bool>("leaves");
        QTest::newRow("in one sitting") << false;
        QTest::newRow("continued") << true;
    }

    void thePuzzleBelongsToTheDayOnWhichItWasOpened()
    {
        QFETCH(bool, leaves);
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Puzzle of the day"));
        playFor(app, 2000);
        app.time().advance(13 * Hour);
        if (leaves) {
            app.restart();
            QVERIFY(tapContinue(app));
        }
        playToTheEnd(app);
        QVERIFY(app.tap("Back") && app.find("Play Puzzle of the day"));
        QCOMPARE(streak(app), 1);
        QCOMPARE(qobject_cast<LauncherPage*>(app.arcade().page())->challenge()->week().mid(5),
                 QList({true, false}));
    }

    void onlyTheFirstAttemptCounts()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        QCOMPARE(app.round().record().seed, dailySeed({2030, 3, 1}, "connect"));
        const int score = playToTheEnd(app);
        QVERIFY(detailsShow(app, "Rank 1 of 1") && app.find("New best") && app.find("Daily challenge"));
        QVERIFY(app.tap("Play again") && app.find("Practice, unranked"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only the day's first attempt counts."));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find(QString("Player, %1, Rank 1").arg(score)) && app.find("Practise Connect"));
        QVERIFY(app.tap("Back") && app.tap("Scores"));
        QVERIFY(!app.names().filter(QString("Moves, %1, ").arg(score)).isEmpty());
    }

    void restartingAsksFirst()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Falling Dots"));
        playFor(app, 5000);
        app.key(Qt::Key_R);
        app.key(Qt::Key_Escape);
        QVERIFY(app.find("Daily challenge") && app.round().rules().now() == 5000);
        QTRY_VERIFY(app.find("Resume")->hasActiveFocus());
        app.key(Qt::Key_R);
        QVERIFY(app.tap("Give up") && app.find("Practice, unranked") && !app.find("Undo restart"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only the day's first attempt counts."));
    }

    void leavingAnAttemptThatCannotBeContinuedAsksFirst()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Reaction") && app.tap("Start Game"));
        QVERIFY(app.tap("Back") && app.tap("Cancel") && app.find("Resume"));
        QVERIFY(!app.window()->close() && app.tap("Cancel"));
        QVERIFY(app.tap("Back") && app.tap("Leave") && app.find("Practise Reaction"));
    }

    void anAttemptWaitsForALockedStore()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge"));
        std::optional<Database> lock(app.dataFolder() + "/scores.sqlite");
        lock->run("BEGIN IMMEDIATE");
        QVERIFY(app.tap("Play Falling Dots"));
        QCOMPARE(app.round().phase(), Round::Ready);
        QVERIFY(app.tap("Back") && app.tap("Play Connect") && app.tap("Start"));
        QCOMPARE(app.round().phase(), Round::Ready);
        lock.reset();
        QTRY_COMPARE(app.round().phase(), Round::Running);
        QVERIFY(app.find("Daily challenge") && app.tap("Back") && app.find("Play Falling Dots"));
    }

    void aSecondWindowGetsNoSecondAttempt()
    {
        Driver first;
        QVERIFY(first.tap("Today's challenge") && first.tap("Play Connect"));
        {
            Driver second(first.dataFolder());
            QVERIFY(second.tap("Today's challenge") && second.tap("Play Connect"));
            playToTheEnd(second);
        }
        first.setActive(true);
        QVERIFY(first.tap("Start") && first.find("Practice, unranked"));
    }

    void rehearsingTheSeedCostsTheAttemptAndSaysSoFirst()
    {
        Driver app;
        app.arcade().setChosenSeed(dailySeed({2030, 3, 1}, "connect"));
        QVERIFY(tapMode(app, "Endless") && app.tap("Start") && app.tap("Cancel"));
        QCOMPARE(app.round().phase(), Round::Ready);
        QVERIFY(app.tap("Back") && app.tap("Today's challenge") && app.find("Play Connect") &&
                app.tap("Back"));
        QVERIFY(tapMode(app, "Endless") && app.tap("Start") && app.tap("Practise") &&
                app.round().isRunning());
        QVERIFY(app.tap("Back") && app.tap("Today's challenge") && app.find("Practise Connect"));
    }

    void aHintInTheAttemptAsksFirst()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect") && app.tap("Start"));
        QVERIFY(app.tap("Hint") && app.tap("Cancel") && !app.round().rules().outcome().assisted);
        QVERIFY(app.tap("Hint") && app.tap("Take help") && app.round().rules().outcome().assisted);
        QVERIFY(app.find("Practice, unranked") && app.tap("Back"));
        QVERIFY(app.find("Your attempt is used. Practice is unranked."));
    }

    void anotherPlayersRoundIsShownOnlyAtTheCostOfTheAttempt()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        const QString row = QString("Player, %1, Rank 1").arg(playToTheEnd(app));
        QVERIFY(app.tap("Back") && app.tap("Back") && openPlayers(app));
        qobject_cast<PlayersPage*>(app.arcade().page())->add("Guest");
        QVERIFY(app.tap("Back") && app.tap("Back") && app.tap("Today's challenge") && app.tap(row));
        QVERIFY(app.tap("Review") && app.tap("Cancel") && app.tap("Back") && app.find("Play Connect"));
        QVERIFY(app.tap(row) && app.tap("Replay") && app.tap("Watch") && app.find("Position"));
        QVERIFY(app.tap("Back") && app.tap("Back") && app.find("Practise Connect"));
    }

    void theScreenTurnsAtMidnight()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        playToTheEnd(app);
        app.advance(
            app.time().date().msecsTo(app.time().date().date().addDays(1).startOfDay(QTimeZone::utc())) - 20);
        QVERIFY(app.tap("Back") && app.find("Practise Connect"));
        app.time().advance(20);
        QTRY_VERIFY(app.find("Play Connect"));
    }

    void aButtonFromYesterdayStartsNothing()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        playToTheEnd(app);
        QVERIFY(app.tap("Back"));
        app.time().advance(Day);
        QVERIFY(app.tap("Practise Connect") && app.find("Play Connect"));
    }

    void anAttemptCanBeContinued()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Falling Dots"));
        playFor(app, 5000);
        app.restart();
        QVERIFY(continueButton(app).isEmpty());
        QVERIFY(app.tap("Today's challenge") && app.tap("Continue Falling Dots") && app.tap("Resume"));
        QCOMPARE(app.round().rules().now(), 5000);
        playToTheEnd(app);
        QVERIFY(detailsShow(app, "Rank 1 of 1"));
    }

    void eachDayBringsANewRoundAndExtendsTheStreak()
    {
        Driver app;
        for (const int day : {1, 2}) {
            QVERIFY(app.tap("Today's challenge") && app.tap("Play Reaction"));
            QCOMPARE(app.round().record().seed, dailySeed({2030, 3, day}, "reaction"));
            playToTheEnd(app);
            QVERIFY(app.tap("Back") && app.tap("Back"));
            QCOMPARE(qobject_cast<LauncherPage*>(app.arcade().page())->challenge()->streak(), day);
            app.advance(Day);
        }
        QVERIFY(app.tap("Today's challenge"));
        QVERIFY(app.tap("Calendar"));
        for (const int day : {1, 2}) {
            QVERIFY(app.tap(formatDate(QDate(2030, 3, day).startOfDay())) &&
                    !app.names().filter("Reaction, ").isEmpty());
        }
    }
};

GUI_SUITE(ChallengeTest)
#include "ChallengeTest.moc"
