#include "InputClock.h"
#include "OnsetLatch.h"
#include "support/FakeTime.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;
using namespace std::chrono_literals;

namespace {

struct ClockRig {
    /// The present as X11 would stamp it.
    std::uint32_t stamp() const { return static_cast<std::uint32_t>(time.now() / 1ms); }

    /// Events at odd intervals, stamped by a clock with this offset and step.
    void observe(int events, int offset = 0, std::uint32_t step = 1)
    {
        for (int event = 0; event < events; ++event) {
            time.advance(37);
            clock.observe(stamp() / step * step + offset);
        }
    }

    /// Like `observe`, at the pace of a moving mouse.
    void observeMotion(int events, int offset = 0, std::uint32_t step = 1)
    {
        for (int event = 0; event < events; ++event) {
            time.advance(7);
            clock.observe(stamp() / step * step + offset);
        }
    }

    testing::FakeTime time;
    InputClock clock{time.source()};
};

} // namespace

class ReactionTimingTest : public QObject {
    Q_OBJECT

private slots:
    void theOnsetIsTheSwapOfTheFirstFrameWithTheStimulus()
    {
        testing::FakeTime time;
        OnsetLatch latch(time.source());
        latch.frameSwapped(); // It was already in flight.
        latch.stimulusSynchronized(60);
        QVERIFY(!latch.onset());

        time.advance(16);
        latch.frameSwapped();
        const Instant swapped = time.now();
        time.advance(16);
        latch.stimulusSynchronized(60);
        latch.frameSwapped();
        QCOMPARE(latch.onset().value().at, swapped);
        QCOMPARE(latch.onset().value().refreshRate, 60);
    }

    void aCopyAfterTheSwapMovesTheOnsetOfItsOwnFrameOnly()
    {
        testing::FakeTime time;
        OnsetLatch latch(time.source());
        const Instant start = time.now();
        for (int frame = 0; frame < 2; ++frame) {
            latch.stimulusSynchronized(60);
            latch.frameSwapped();
            time.advance(2);
            latch.frameCopied();
            QCOMPARE(latch.onset().value().at, start + std::chrono::milliseconds(2));
        }
    }

    void aFrameOfAnEndedTrialIsNoOnset()
    {
        OnsetLatch latch(steadyTime);
        latch.stimulusSynchronized(60);
        latch.clear();
        latch.frameSwapped();
        QVERIFY(!latch.onset());
    }

    void aLateEventIsTimedByItsTimestamp()
    {
        ClockRig rig;
        rig.observe(2);
        const PressTime press = rig.clock.timeOf(rig.stamp() - 30);
        QCOMPARE(press.stamp, Stamp::Event);
        QCOMPARE(press.at, rig.time.now() - 30ms + 500us);
        QCOMPARE(rig.clock.timeOf(rig.stamp()).at, rig.time.now());
    }

    void timestampsMayWrap()
    {
        ClockRig rig;
        rig.time.advance((Millis{1} << 32) - rig.stamp() - 2 * 37 + 10);
        rig.observe(2);
        QCOMPARE(rig.stamp(), 10U);
        const PressTime press = rig.clock.timeOf(0xFFFF'FFFF - 19);
        QCOMPARE(press.stamp, Stamp::Event);
        QCOMPARE(press.at, rig.time.now() - 30ms + 500us);
    }

    void doubtfulClocksGiveWayToArrival_data()
    {
        QTest::addColumn<int>("events");
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("step");
        QTest::newRow("too little seen") << 1 << 0 << 1;
        QTest::newRow("another base") << 20 << -1'000'000 << 1;
        QTest::newRow("slightly behind") << 20 << -3 << 1;
        QTest::newRow("slightly ahead") << 20 << 1 << 1;
        QTest::newRow("steps of 10 ms") << 20 << 0 << 10;
        QTest::newRow("steps of 16 ms") << 20 << 0 << 16;
    }

    void doubtfulClocksGiveWayToArrival()
    {
        QFETCH(int, events);
        QFETCH(int, offset);
        QFETCH(int, step);
        ClockRig rig;
        rig.observe(events, offset, step);
        const PressTime press = rig.clock.timeOf(rig.stamp() - 5);
        QCOMPARE(press.stamp, Stamp::Arrival);
        QCOMPARE(press.at, rig.time.now());

        ClockRig moving;
        moving.observeMotion(events, offset, step);
        QCOMPARE(moving.clock.timeOf(moving.stamp() - 5).stamp, Stamp::Arrival);
    }

    void aStrayTimestampGivesWayToArrival()
    {
        ClockRig rig;
        rig.observe(5);
        QCOMPARE(rig.clock.timeOf(rig.stamp() + 1).stamp, Stamp::Arrival);
        QCOMPARE(rig.clock.timeOf(rig.stamp() - 1000).stamp, Stamp::Event);
        QCOMPARE(rig.clock.timeOf(rig.stamp() - 1001).stamp, Stamp::Arrival);
    }

    void eventsThatWereKeptWaitingCostNoTrust()
    {
        ClockRig rig;
        rig.observe(2);
        rig.observe(100, -21);
        QCOMPARE(rig.clock.timeOf(rig.stamp() - 30).stamp, Stamp::Event);
    }

    void aClockWithFineStepsStaysTrustedWhileFramesAreSlow()
    {
        ClockRig rig;
        rig.observe(2);
        rig.observeMotion(100, -8);
        QCOMPARE(rig.clock.timeOf(rig.stamp() - 30).stamp, Stamp::Event);
    }

    void fineStepsOfAnotherClockEarnNoTrust()
    {
        ClockRig rig;
        rig.observeMotion(20, -1'000'000);
        rig.observe(20, 0, 16);
        QCOMPARE(rig.clock.timeOf(rig.stamp() - 5).stamp, Stamp::Arrival);
    }

    void trustReturnsAfterABusySpell()
    {
        ClockRig rig;
        rig.observe(100, -20);
        rig.observe(15);
        QCOMPARE(rig.clock.timeOf(rig.stamp()).stamp, Stamp::Arrival);
        rig.observe(1);
        QCOMPARE(rig.clock.timeOf(rig.stamp()).stamp, Stamp::Event);
    }
};

CORE_SUITE(ReactionTimingTest)
#include "ReactionTimingTest.moc"
