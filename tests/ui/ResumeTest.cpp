#include "support/Play.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// Leaving a round, coming back to it, and the pace against the best one.
class ResumeTest : public QObject {
    Q_OBJECT

    static int score(const Driver& app) { return app.round().rules().outcome().score.value(); }

private slots:
    void goingBackKeepsTheRound()
    {
        Driver app;
        app.open("connect", "timed");
        playFor(app, 20'000);
        const auto snapshot = app.round().rules().snapshot();
        QVERIFY(app.tap("Back"));
        QVERIFY(app.storedScores("connect", "timed").isEmpty());
        app.advance(100'000);

        QVERIFY(app.tap("Continue"));
        QCOMPARE(app.round().phase(), Round::Paused);
        QCOMPARE(app.round().rules().snapshot(), snapshot);
        QVERIFY(app.find("Time left 40"));
        QVERIFY(app.tap("Resume"));
        const int total = playToTheEnd(app);
        QVERIFY(app.tap("Back"));
        QVERIFY(!app.find("Continue"));
        QCOMPARE(app.storedScores("connect", "timed"), QList{total});
    }

    void aContinuedEndlessRoundIsStoredOnce()
    {
        Driver app;
        app.open("falling", "classic");
        playFor(app, 8000);
        const int early = score(app);
        app.restart();
        QCOMPARE(app.storedScores("falling", "classic"), QList{early});
        QVERIFY(app.tap("Continue") && app.tap("Resume"));
        const int total = playToTheEnd(app);
        QVERIFY(total > early);
        QVERIFY(app.find("New best"));
        QCOMPARE(app.storedScores("falling", "classic"), QList{total});
    }

    void startingAfreshStoresAKeptEndlessRound()
    {
        Driver app;
        app.open("falling", "classic");
        playFor(app, 8000);
        const int kept = score(app);
        QVERIFY(app.tap("Back") && app.tap("Falling Dots"));
        QVERIFY(app.find("Score 0"));
        QVERIFY(app.tap("Back"));
        QVERIFY(!app.find("Continue"));
        QCOMPARE(app.storedScores("falling", "classic"), QList{kept});
    }

    void lookingAtAStartScreenDropsNothing()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, 8000);
        QVERIFY(app.tap("Back") && app.tap("Connect") && app.tap("Back"));
        QVERIFY(app.find("Continue"));
    }

    void aChosenSeedStaysUnrankedWhenContinued()
    {
        Driver app;
        app.arcade().setChosenSeed(5);
        QVERIFY(app.tap("Moves"));
        playFor(app, 8000);
        app.restart();
        QVERIFY(app.tap("Continue") && app.tap("Resume"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: played on a chosen seed."));
    }

    void aRoundUnderWayReachesTheDiskByItself()
    {
        Driver app;
        app.open("connect", "endless");
        playFor(app, 8000);
        QTRY_COMPARE_WITH_TIMEOUT(app.storedScores("connect", "endless"), QList{score(app)}, 60'000);
    }

    void aHintReachesTheDiskAtOnce()
    {
        Driver app;
        app.open("connect", "endless");
        playFor(app, 8000);
        QVERIFY(app.tap("Hint"));
        StoreFile(app.dataFolder(), [](const QString&) {}).use([&](ScoreStore& store) {
            const Table table = app.arcade().catalog()->find("connect")->table("endless");
            QVERIFY(store.everyRound(table).value(0).assisted);
        });
    }

    void aReactionTestIsNotResumed()
    {
        Driver app;
        app.open("reaction", "vigilance");
        playFor(app, 30'000);
        QVERIFY(app.tap("Back"));
        QVERIFY(!app.find("Continue"));
    }

    void thePaceComparesMoveForMove()
    {
        Driver app;
        app.open("connect", "moves", 3);
        playFor(app, 8000);
        QVERIFY(app.names().filter("your best").isEmpty());
        playToTheEnd(app);
        const RoundRecord best = app.round().record();
        QVERIFY(app.tap("Back"));

        app.open("connect", "moves", 3);
        app.round().start();
        app.advance(500'000);
        for (const TimedCommand& move : std::span(best.commands).first(10)) {
            QVERIFY(app.round().submit(move.command));
            QVERIFY(app.find("Level with your best"));
        }
    }

    void thePaceComparesSecondForSecond()
    {
        Driver app;
        app.open("falling", "sprint");
        playFor(app, 20'000);
        const int afterTwentySeconds = score(app);
        playToTheEnd(app);
        QVERIFY(app.tap("Play again"));
        app.advance(20'000);
        QVERIFY(app.find(QString("%1 behind your best").arg(afterTwentySeconds)));
    }
};

GUI_SUITE(ResumeTest)
#include "ResumeTest.moc"
