#include "kit/BellPlugin.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::testing;
using namespace std::chrono_literals;

class RoundTest : public QObject {
    Q_OBJECT

private slots:
    void theClockCountsOnlyWhileItRuns()
    {
        FakeTime time;
        GameClock clock(time.source());
        time.advance(5);
        clock.run();
        time.advance(20);
        clock.run();
        time.advance(300);
        clock.stop();
        time.advance(4000);
        QCOMPARE(clock.now(), 320);
        clock.stopAt(7);
        clock.run();
        time.advance(1);
        QCOMPARE(clock.now(), 8);
    }

    void theClockIsNeverEarlyAndKeepsFractions()
    {
        Instant now{};
        GameClock clock([&now] { return now; });
        clock.run();
        now += 1600us;
        QCOMPARE(clock.now(), 1);
        QCOMPARE(clock.until(10), 9ms);
        QCOMPARE(clock.until(1), 0ms);
        clock.stop();
        clock.run();
        now += 400us;
        QCOMPARE(clock.now(), 2);
    }

    void nothingHappensBeforeTheStart()
    {
        BellRig rig("timed");
        rig.advance(5000);
        rig.round.pause();
        rig.round.resume();
        rig.round.finish();
        QVERIFY(!rig.round.submit({BellRules::Collect}));
        QCOMPARE(rig.round.phase(), Round::Ready);
        rig.round.start();
        QCOMPARE(rig.round.phase(), Round::Running);
        QCOMPARE(rig.round.rules().now(), 0);
    }

    void theRecordHoldsLegalCommandsAtTheirTimeOfPlay()
    {
        BellRig rig("endless", 42);
        rig.round.start();
        rig.time.advance(250);
        QVERIFY(rig.round.submit({BellRules::Collect}));
        QVERIFY(!rig.round.submit({BellRules::Illegal}));
        rig.round.pause();
        rig.advance(60'000);
        rig.round.resume();
        rig.time.advance(100);
        rig.round.finish();
        QCOMPARE(rig.round.record(),
                 (RoundRecord{"bell", "endless", 3, 42, {{250, {BellRules::Collect}}}, 350}));
    }

    void aModelMaySubmitAsTheRoundPauses()
    {
        BellRig rig("endless");
        connect(&rig.round, &Round::aboutToPause, this, [&rig] { rig.round.submit({BellRules::Quit}); });
        rig.round.start();
        rig.round.pause();
        QCOMPARE(rig.round.phase(), Round::Over);
    }

    void aPausedRoundCanBeFinishedForGood()
    {
        BellRig rig("endless");
        const QSignalSpy changes(&rig.round, &Round::phaseChanged);
        rig.round.start();
        rig.round.pause();
        QCOMPARE(rig.model.calls, QStringList{"cancel"});
        rig.round.finish();
        rig.round.finish();
        rig.round.start();
        rig.round.resume();
        QVERIFY(!rig.round.submit({BellRules::Collect}));
        QCOMPARE(rig.round.phase(), Round::Over);
        QCOMPARE(changes.size(), 3);
    }

    void aCommandAfterTheLimitIsRefusedEvenBeforeTheRoundNotices()
    {
        BellRig rig("timed");
        rig.round.start();
        rig.time.advance(BellPlugin::TimeLimit + 500);
        QVERIFY(!rig.round.submit({BellRules::Collect}));
        QCOMPARE(rig.round.phase(), Round::Over);
        QCOMPARE(rig.round.record().elapsed, BellPlugin::TimeLimit);
    }

    void theRoundWakesUpByItself()
    {
        BellRig rig("timed");
        rig.round.start();
        rig.time.advance(BellPlugin::TimeLimit);
        QTRY_COMPARE(rig.round.phase(), Round::Over);
    }

    void aRoundEndsWhileItsRecordCanStillBeRead()
    {
        BellRig marathon("endless");
        marathon.round.start();
        marathon.advance(RoundRecord::MaxElapsed + 1000);
        QCOMPARE(marathon.round.phase(), Round::Over);
        QCOMPARE(decodeRecord(encode(marathon.round.record())).elapsed, RoundRecord::MaxElapsed);

        BellRig busy("endless");
        busy.round.start();
        for (std::size_t tries = 0; tries <= RoundRecord::MaxCommands; ++tries) {
            busy.round.submit({BellRules::Collect});
        }
        QCOMPARE(busy.round.phase(), Round::Over);
        QCOMPARE(decodeRecord(encode(busy.round.record())).commands.size(), RoundRecord::MaxCommands);
    }

    void aSpectatorOnlyWatchesUntilTheNextReset()
    {
        BellRig rig("endless");
        rig.round.reset(1, rig.plugin.createBot({}, 1));
        rig.round.start();
        QVERIFY(!rig.round.submit({BellRules::Collect}));
        rig.advance(1000);
        QCOMPARE(rig.round.rules().outcome().score, 2);

        rig.round.reset(9);
        QCOMPARE(rig.round.record(), (RoundRecord{"bell", "endless", 3, 9}));
        rig.round.start();
        QVERIFY(rig.round.isInteractive());
        QCOMPARE(rig.round.rules().now(), 0);
    }

    void theCountdownRoundsUpAndTicksInItsLastFiveSeconds()
    {
        BellRig rig("timed");
        const QSignalSpy ticks(&rig.model, &GameModel::sounded);
        rig.round.start();
        rig.advance(999);
        QCOMPARE(rig.model.figures()->figures(),
                 (QList<Figure>{{"Score", "0"}, {.label = "Time left", .value = "10", .urgent = true}}));
        rig.advance(1);
        QCOMPARE(rig.model.figures()->figures()[1].value, "9");
        for (int step = 0; step < 90; ++step) {
            rig.advance(100);
        }
        QCOMPARE(ticks.size(), 5);
    }

    void onlyChangedFiguresAreSignalled()
    {
        BellRig rig("timed");
        const QSignalSpy changes(rig.model.figures(), &FigureList::dataChanged);
        rig.round.start();
        rig.advance(500);
        QCOMPARE(changes.size(), 0);
        rig.round.submit({BellRules::Collect});
        QCOMPARE(changes.size(), 1);
    }
};

CORE_SUITE(RoundTest)
#include "RoundTest.moc"
