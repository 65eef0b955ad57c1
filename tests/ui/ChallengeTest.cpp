#include "support/Play.h"
#include "support/Suite.h"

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
        QCOMPARE(DailyChallenge::seed({2030, 3, 1}, "connect"), 0xc2271603);
        QCOMPARE(DailyChallenge::seed({2030, 3, 2}, "falling"), 0xb721d064);
    }

    void aStreakStandsUntilADayIsMissed()
    {
        const QSet<QDate> days = {{2029, 12, 29}, {2029, 12, 31}, {2030, 1, 1}, {2030, 1, 2}};
        QCOMPARE(DailyChallenge::streak(days, {2030, 1, 2}), 3);
        QCOMPARE(DailyChallenge::streak(days, {2030, 1, 3}), 3);
        QCOMPARE(DailyChallenge::streak(days, {2030, 1, 4}), 0);
    }

    void onlyTheFirstAttemptCountsInATableOfItsOwn()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        QCOMPARE(app.round().record().seed, DailyChallenge::seed({2030, 3, 1}, "connect"));
        const int score = playToTheEnd(app);
        QVERIFY(app.find("Rank 1 of 1"));
        QVERIFY(app.tap("Play again"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only the day's first attempt counts."));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find(QString("Player, %1, Rank 1").arg(score)) && app.find("Practise Connect"));
        QVERIFY(app.tap("Back") && app.tap("Scores"));
        QVERIFY(app.find("Moves, No best score yet"));
    }

    void restartingUsesUpTheAttempt()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Falling Dots"));
        app.key(Qt::Key_R);
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only the day's first attempt counts."));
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
            QCOMPARE(app.round().record().seed, DailyChallenge::seed({2030, 3, day}, "reaction"));
            playToTheEnd(app);
            QVERIFY(app.tap("Back") && app.tap("Back"));
            QCOMPARE(app.arcade().challenge()->property("streak"), day);
            app.advance(Day);
        }
        QVERIFY(app.tap("Today's challenge"));
        QVERIFY(app.find("Earlier days"));
    }
};

GUI_SUITE(ChallengeTest)
#include "ChallengeTest.moc"
