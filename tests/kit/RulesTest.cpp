#include "core/Replay.h"
#include "kit/BellRules.h"
#include "kit/Property.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void eventsHappenAtTheirOwnTimes()
    {
        BellRules rules;
        rules.advanceTo(350);
        QCOMPARE(rules.rings(), (std::vector<Millis>{100, 200, 300}));
        QCOMPARE(rules.now(), 350);
    }

    void timeNeverGoesBack()
    {
        BellRules rules;
        rules.advanceTo(150);
        rules.advanceTo(20);
        QCOMPARE(rules.now(), 150);
    }

    void anEventComesBeforeACommandOfTheSameMillisecond()
    {
        BellRules rules;
        QVERIFY(replay(rules, {.commands = {{100, {BellRules::Collect}}}, .elapsed = 100}));
        QCOMPARE(rules.outcome().score, 1);
    }

    void theTimeLimitComesBeforeBoth()
    {
        BellRules rules(200);
        rules.advanceTo(199);
        QVERIFY(rules.apply({BellRules::Collect}));
        rules.advanceTo(5000);
        QVERIFY(rules.isOver());
        QCOMPARE(rules.now(), 200);
        QCOMPARE(rules.rings(), std::vector<Millis>{100});
        QVERIFY(!rules.apply({BellRules::Collect}));
    }

    void timeStopsWhenTheRoundIsDecided()
    {
        BellRules rules;
        rules.advanceTo(50);
        QVERIFY(rules.apply({BellRules::Quit}));
        rules.advanceTo(500);
        QCOMPARE(rules.now(), 50);
        QVERIFY(!rules.apply({BellRules::Collect}));
    }

    void oneJumpEqualsManySteps()
    {
        checkProperty([] {
            const auto limit = anyBetween<Millis>(1, 40) * 50;
            BellRules stepped(limit);
            Millis time = 0;
            for (int steps = anyBetween(1, 20); steps > 0; --steps) {
                time += anyBetween<Millis>(0, 250);
                stepped.advanceTo(time);
            }
            BellRules jumped(limit);
            jumped.advanceTo(time);
            RC_ASSERT(stepped.snapshot() == jumped.snapshot());
        });
    }

    void aReplayPausesEvenWhereItHasNoCommands()
    {
        BellRules rules;
        const RoundRecord record{.commands = {{25'000, {BellRules::Collect}}}, .elapsed = 40'000};
        Job<bool> job = replayInSteps(rules, record);
        std::vector<Millis> pauses;
        while (!job.step()) {
            pauses.push_back(rules.now());
        }
        QCOMPARE(pauses, std::vector<Millis>({10'000, 20'000, 25'000, 35'000}));
        QVERIFY(job.finish());
        QCOMPARE(rules.outcome().score, 250);
    }

    void aPlaybackAtAnyFrameRateEqualsAReplay()
    {
        checkProperty([] {
            RoundRecord record;
            for (int left = anyBetween(0, 10); left > 0; --left) {
                record.elapsed += anyBetween<Millis>(0, 4) * 50;
                record.commands.push_back({record.elapsed, {BellRules::Collect}});
            }
            BellRules replayed;
            RC_ASSERT(replay(replayed, record));

            BellRules watched;
            ReplayBot bot(record.commands);
            std::vector<TimedCommand> played;
            const auto frame = anyBetween<Millis>(1, 300);
            do {
                playUntil(watched, bot, std::min(watched.now() + frame, record.elapsed), played);
            } while (watched.now() < record.elapsed);
            RC_ASSERT(watched.snapshot() == replayed.snapshot());
            RC_ASSERT(played == record.commands);
        });
    }

    void aBotsIllegalCommandsAreNotRecorded()
    {
        BellRules rules;
        ReplayBot bot({{10, {BellRules::Illegal}}, {20, {BellRules::Quit}}, {30, {BellRules::Collect}}});
        std::vector<TimedCommand> played;
        playUntil(rules, bot, 1000, played);
        QCOMPARE(played, (std::vector<TimedCommand>{{20, {BellRules::Quit}}}));
        QCOMPARE(rules.now(), 20);
    }

    void aReplayFailsOnWhatCannotHaveHappened()
    {
        const auto replays = [](const RoundRecord& record) {
            BellRules rules(1000);
            return replay(rules, record);
        };
        QVERIFY(replays({.commands = {{999, {BellRules::Collect}}}, .elapsed = 1000}));
        QVERIFY(!replays({.commands = {{1000, {BellRules::Collect}}}, .elapsed = 1000}));
        QVERIFY(!replays({.commands = {{10, {BellRules::Illegal}}}, .elapsed = 10}));
        QVERIFY(!replays({.commands = {{10, {BellRules::Quit}}}, .elapsed = 11}));
        QVERIFY(!replays({.elapsed = 1001}));
    }
};

CORE_SUITE(RulesTest)
#include "RulesTest.moc"
