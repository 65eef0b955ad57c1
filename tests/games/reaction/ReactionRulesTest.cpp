#include "rules/ReactionRules.h"
#include "core/Replay.h"
#include "rules/Commands.h"
#include "rules/Rank.h"
#include "rules/SteadyBot.h"
#include "support/Suite.h"

#include <array>
#include <climits>

using namespace dotcade;
using namespace dotcade::reaction;

namespace {

ReactionRules single(Seed seed = 1)
{
    return {protocolOf("single"), seed};
}

ReactionRules afterStimulus(Millis time)
{
    ReactionRules rules = single();
    rules.advanceTo(rules.stimulusDueAt() + time);
    return rules;
}

} // namespace

class ReactionRulesTest : public QObject {
    Q_OBJECT

private slots:
    void waitsAreUniformFromOneToThreeSeconds()
    {
        constexpr int Rounds = 20'000;
        std::vector<Millis> waits;
        waits.reserve(Rounds);
        for (Seed seed = 0; seed < Rounds; ++seed) {
            waits.push_back(single(seed).stimulusDueAt());
        }
        QCOMPARE(std::ranges::min(waits), 1000);
        QCOMPARE(std::ranges::max(waits), 3000);

        std::array<int, 10> tenths{};
        for (const Millis wait : waits) {
            ++tenths.at((wait - 1000) * 10 / 2001);
        }
        for (const int count : tenths) {
            QVERIFY(std::abs(count - Rounds / 10) < 170); // Four standard deviations.
        }
    }

    void theBoxAppearsInTheCentreWhenDue()
    {
        QVERIFY(!afterStimulus(-1).isStimulusOn());
        const ReactionRules rules = afterStimulus(0);
        QVERIFY(rules.isStimulusOn());
        const Box box = rules.boxes()[rules.stimulus().target];
        QCOMPARE(2 * box.left + box.size, FieldSize);
        QCOMPARE(2 * box.top + box.size, FieldSize);
    }

    void theMeasuredTimeIsTheScore()
    {
        const Response response{
            .time = 231, .input = InputKind::Touch, .stamp = Stamp::Event, .refreshRate = 144};
        ReactionRules rules = afterStimulus(250);
        QVERIFY(rules.apply(respond(response)));
        QVERIFY(rules.isOver());
        QVERIFY(!rules.isStimulusOn());
        QCOMPARE(rules.outcome().score, 231);
        QCOMPARE(rules.trials().back().response, response);
        QVERIFY(!rules.apply(respond(response)));
    }

    void aPressBeforeTheBoxIsAFalseStart()
    {
        ReactionRules rules = afterStimulus(-1);
        QVERIFY(!rules.apply(respond({.time = 0})));
        QVERIFY(rules.apply(pressEarly()));
        QVERIFY(rules.isOver());
        QVERIFY(!rules.outcome().score);
        QCOMPARE(rules.outcome().figures.at("falseStarts"), 1);
    }

    void under100MillisecondsIsAFalseStart()
    {
        ReactionRules guess = afterStimulus(120);
        QVERIFY(guess.apply(respond({.time = 99})));
        QCOMPARE(guess.trials().back().result, Result::FalseStart);
        QVERIFY(!guess.outcome().score);

        ReactionRules reaction = afterStimulus(120);
        QVERIFY(reaction.apply(respond({.time = 100})));
        QCOMPARE(reaction.outcome().score, 100);
    }

    void tenSecondsAreATimeOut()
    {
        ReactionRules slow = afterStimulus(9999);
        QVERIFY(slow.apply(respond({.time = 9999})));
        QCOMPARE(slow.outcome().score, 9999);

        const ReactionRules asleep = afterStimulus(10'000);
        QVERIFY(asleep.isOver());
        QVERIFY(!asleep.isStimulusOn());
        QVERIFY(!asleep.outcome().score);
        QCOMPARE(asleep.outcome().figures.at("timeOuts"), 1);
    }

    void aVoidedTrialIsFollowedByAFreshWait()
    {
        ReactionRules rules = afterStimulus(150);
        QVERIFY(rules.apply(voidTrial()));
        QVERIFY(!rules.isOver());
        QVERIFY(!rules.isStimulusOn());
        const Millis wait = rules.stimulusDueAt() - rules.now();
        QVERIFY(wait >= 1000 && wait <= 3000);
        QVERIFY(wait != rules.trials().back().wait);

        rules.advanceTo(rules.stimulusDueAt() + 300);
        QVERIFY(rules.apply(respond({.time = 300})));
        QCOMPARE(rules.outcome().score, 300);
    }

    void aTimeMustFitTheRound()
    {
        QVERIFY(afterStimulus(3000).apply(respond({.time = 3001})));
        QVERIFY(!afterStimulus(3000).apply(respond({.time = 3002})));
        QVERIFY(afterStimulus(3000).apply(respond({.time = 1000})));
        QVERIFY(!afterStimulus(3000).apply(respond({.time = 999})));
    }

    void malformedCommandsChangeNothing()
    {
        ReactionRules rules = afterStimulus(200);
        const auto before = rules.snapshot();
        const std::vector<Command> commands{
            {Respond},
            {Respond, {0, 200, 0, 0}},
            {Respond, {0, 200, 0, 0, 60, 0}},
            {Respond, {1, 200, 0, 0, 60}},
            {Respond, {0, -1, 0, 0, 60}},
            {Respond, {0, INT_MAX, 0, 0, 60}},
            {Respond, {0, 200, 4, 0, 60}},
            {Respond, {0, 200, 0, 2, 60}},
            {Respond, {0, 200, 0, 0, INT_MAX}},
            {PressEarly, {0}},
            {VoidTrial, {0}},
            {VoidTrial + 1, {0, 200, 0, 0, 60}},
        };
        for (const Command& command : commands) {
            QVERIFY(!rules.apply(command));
            QCOMPARE(rules.snapshot(), before);
        }
        QVERIFY(rules.apply({Respond, {0, 200, 0, 0, 60}}));
    }

    void ranksChangeJustPastTheirLimits()
    {
        using enum Rank;
        const std::vector<std::pair<int, Rank>> edges{
            {100, Excellent}, {200, Excellent}, {201, VeryGood},  {300, VeryGood},     {301, Good},
            {400, Good},      {401, Average},   {500, Average},   {501, BelowAverage}, {700, BelowAverage},
            {701, Poor},      {1000, Poor},     {1001, VeryPoor}, {9999, VeryPoor}};
        for (const auto& [time, rank] : edges) {
            QVERIFY2(rankOf(time) == rank, qPrintable(QString::number(time)));
        }
    }

    void theBotReactsLikeAPersonAndReplays()
    {
        std::vector<int> times;
        for (Seed seed = 0; seed < 200; ++seed) {
            ReactionRules rules = single(seed);
            SteadyBot bot(seed + 1000);
            RoundRecord record;
            playUntil(rules, bot, 20'000, record.commands);
            record.elapsed = rules.now();
            times.push_back(rules.outcome().score.value_or(0));

            ReactionRules again = single(seed);
            QVERIFY(replay(again, record));
            QCOMPARE(again.snapshot(), rules.snapshot());
        }
        const auto [fastest, slowest] = std::ranges::minmax(times);
        QVERIFY(fastest >= 180 && fastest < 210);
        QVERIFY(slowest > 300 && slowest <= 360);
    }
};

CORE_SUITE(ReactionRulesTest)
#include "ReactionRulesTest.moc"
