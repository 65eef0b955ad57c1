#include "DailySeed.h"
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

private slots:
    /// The values are the first eight digits that `printf '2030-03-01 connect' | sha256sum` prints, and so
    /// on.
    void theSeedFollowsTheDateAndTheGame()
    {
        QCOMPARE(dailySeed({2030, 3, 1}, "connect"), 0xc2271603);
        QCOMPARE(dailySeed({2030, 3, 2}, "falling"), 0xb721d064);
    }

    void aStreakStandsUntilADayIsMissed()
    {
        const QSet<QDate> days = {{2029, 12, 29}, {2029, 12, 31}, {2030, 1, 1}, {2030, 1, 2}};
        QCOMPARE(DailyChallenge::streakOf(days, {2030, 1, 2}), 3);
        QCOMPARE(DailyChallenge::streakOf(days, {2030, 1, 3}), 3);
        QCOMPARE(DailyChallenge::streakOf(days, {2030, 1, 4}), 0);
    }

    void onlyTheFirstAttemptCounts()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        QCOMPARE(app.round().record().seed, dailySeed({2030, 3, 1}, "connect"));
        const int score = playToTheEnd(app);
        QVERIFY(app.find("Rank 1 of 1") && app.find("New best") && app.find("Daily challenge"));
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
        QVERIFY(app.tap("Endless") && app.tap("Start") && app.tap("Cancel"));
        QCOMPARE(app.round().phase(), Round::Ready);
        QVERIFY(app.tap("Back") && app.tap("Today's challenge") && app.find("Play Connect") &&
                app.tap("Back"));
        QVERIFY(app.tap("Endless") && app.tap("Start") && app.tap("Practise") && app.round().isRunning());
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
        QVERIFY(app.tap("Back") && app.tap("Back") && app.tap("Player"));
        qobject_cast<PlayersPage*>(app.arcade().page())->add("Guest");
        QVERIFY(app.tap("Back") && app.tap("Today's challenge") && app.tap(row));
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
        QVERIFY(!app.find("Continue"));
        QVERIFY(app.tap("Today's challenge") && app.tap("Continue Falling Dots") && app.tap("Resume"));
        QCOMPARE(app.round().rules().now(), 5000);
        playToTheEnd(app);
        QVERIFY(app.find("Rank 1 of 1"));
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
        QVERIFY(app.find("Earlier days"));
    }
};

GUI_SUITE(ChallengeTest)
#include "ChallengeTest.moc"
