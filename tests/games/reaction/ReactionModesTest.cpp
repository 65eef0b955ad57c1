#include "Trials.h"
#include "rules/Summary.h"
#include "support/Suite.h"

#include <array>

using namespace dotcade;
using namespace dotcade::reaction;
using namespace dotcade::reaction::trials;

namespace {

ReactionRules start(std::string_view mode, Seed seed = 1)
{
    return {protocolOf(mode), seed};
}

/// Whether a count is within four standard deviations of what its chance predicts.
bool isLikely(std::ptrdiff_t count, int draws, double chance)
{
    return std::abs(static_cast<double>(count) - draws * chance) <
           4 * std::sqrt(draws * chance * (1 - chance));
}

} // namespace

class ReactionModesTest : public QObject {
    Q_OBJECT

private slots:
    void waitsFollowTheirDistribution_data()
    {
        using Shares = QMap<int, double>; // Of the waits under each limit.
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("longest");
        QTest::addColumn<Shares>("shares");
        // (1 - exp(-(limit - 1000) / 1200)) / (1 - exp(-5001 / 1200))
        const Shares exponential{
            {1300, 0.22468}, {1600, 0.39966}, {2200, 0.64207}, {3400, 0.87827}, {4600, 0.96516}};
        QTest::newRow("series") << "series" << 6000 << exponential;
        QTest::newRow("gonogo") << "gonogo" << 6000 << exponential;
        QTest::newRow("choice") << "choice" << 3000 << Shares{{1200, 0.1}, {2000, 0.5}, {2800, 0.9}};
        QTest::newRow("vigilance") << "vigilance" << 4000 << Shares{{1300, 0.1}, {2500, 0.5}, {3700, 0.9}};
    }
    void waitsFollowTheirDistribution()
    {
        using Shares = QMap<int, double>;
        QFETCH(QString, mode);
        QFETCH(int, longest);
        QFETCH(Shares, shares);
        constexpr int Draws = 100'000;
        const Protocol& protocol = protocolOf(mode.toStdString());
        Random random(7);
        std::vector<Millis> waits(Draws);
        std::ranges::generate(waits, [&] { return protocol.plan({}, random).wait; });
        QCOMPARE(std::ranges::min(waits), 1000);
        QVERIFY(std::ranges::max(waits) <= longest && std::ranges::max(waits) > longest - 10);
        for (const int limit : shares.keys()) {
            const auto shorter = std::ranges::count_if(waits, [limit](Millis wait) { return wait < limit; });
            QVERIFY2(isLikely(shorter, Draws, shares[limit]), qPrintable(QString::number(limit)));
        }
    }

    void anUnknownModeIsRefused() { QVERIFY_THROWS_EXCEPTION(std::invalid_argument, protocolOf("marathon")); }

    void aSeriesIsTheMeanOfFiveValidTrials()
    {
        ReactionRules rules = start("series");
        QVERIFY(press(rules, 99));
        leaveAlone(rules);
        QVERIFY(rules.apply(voidTrial()));
        for (const int time : {100, 228, 212, 251, 222}) {
            QVERIFY(!rules.isOver());
            QVERIFY(!rules.outcome().ranked);
            QVERIFY(press(rules, time));
        }
        QVERIFY(rules.isOver());
        QCOMPARE(rules.outcome().score, 203); // 1013 / 5 = 202.6
        QCOMPARE(rules.outcome().figures.at("errors"), 2);
        QVERIFY(rules.outcome().ranked);
    }

    void theThirdFalseStartLeavesASeriesUnranked()
    {
        for (const int falseStarts : {2, 3}) {
            ReactionRules rules = start("series");
            for (int count = 0; count < falseStarts; ++count) {
                QVERIFY(rules.apply(pressEarly()));
            }
            playWell(rules, 250);
            QCOMPARE(rules.outcome().score, 250);
            QCOMPARE(rules.outcome().ranked, falseStarts == 2);
        }
    }

    void theFourthVoidedTrialLeavesARoundUnranked()
    {
        for (const std::string_view mode : {"single", "series", "gonogo", "choice", "vigilance"}) {
            for (const int pauses : {3, 4}) {
                ReactionRules rules = start(mode);
                for (int count = 0; count < pauses; ++count) {
                    QVERIFY(rules.apply(voidTrial()));
                }
                playWell(rules, 250);
                QCOMPARE(rules.outcome().ranked, pauses == 3 || mode == "single");
            }
        }
    }

    void voidedAndRepeatedTrialsAreNoProgress()
    {
        ReactionRules rules = start("series");
        QVERIFY(rules.apply(voidTrial()) && rules.apply(pressEarly()) && press(rules, 250));
        QCOMPARE(rules.progress(), 1);
    }

    void fourOfTwentyAreStopSignsInAnyPlace()
    {
        constexpr int Rounds = 2000;
        std::array<int, 20> stopsAt{};
        for (Seed seed = 0; seed < Rounds; ++seed) {
            ReactionRules rules = start("gonogo", seed);
            QVERIFY(rules.apply(voidTrial()));
            playWell(rules, 300);
            const Trials counted = rules.trials().subspan(1);
            QCOMPARE(counted.size(), 20U);
            QCOMPARE(std::ranges::count(counted, Result::Held, &Trial::result), 4);
            for (std::size_t index = 0; index < counted.size(); ++index) {
                stopsAt.at(index) += counted[index].stimulus.isStopSign ? 1 : 0;
            }
        }
        for (const int count : stopsAt) {
            QVERIFY(isLikely(count, Rounds, 0.2));
        }
    }

    void aStopSignIsToBeLeftForOneAndAHalfSeconds()
    {
        ReactionRules pressed = start("gonogo");
        while (!pressed.stimulus().isStopSign) {
            QVERIFY(press(pressed, 300));
        }
        ReactionRules held = pressed;
        held.advanceTo(held.stimulusDueAt() + 1500);
        QCOMPARE(held.trials().back().result, Result::Held);
        playWell(held, 300);
        QCOMPARE(held.outcome().score, 300);

        QVERIFY(press(pressed, 1499));
        QCOMPARE(pressed.trials().back().result, Result::PressedStop);
        playWell(pressed, 300);
        QCOMPARE(pressed.outcome().score, 350);
    }

    void choiceScoresTheMedianOfTheCorrectTrialsPlusPenalties()
    {
        ReactionRules rules = start("choice");
        rules.advanceTo(rules.stimulusDueAt() + 150);
        QVERIFY(!rules.apply(respond({.target = 4, .time = 150})));
        QVERIFY(rules.apply(respond({.target = (rules.stimulus().target + 1) % 4, .time = 150})));
        QCOMPARE(rules.trials().back().result, Result::WrongBox);
        leaveAlone(rules);
        for (int trial = 1; trial <= 18; ++trial) {
            QVERIFY(press(rules, 300 + trial * trial));
        }
        QVERIFY(rules.isOver());
        QCOMPARE(rules.outcome().score, 491); // (381 + 400) / 2 + 2 * 50 = 490.5
    }

    void everyBoxIsAsLikely()
    {
        constexpr int Rounds = 8000;
        std::array<int, 4> lit{};
        for (Seed seed = 0; seed < Rounds; ++seed) {
            ++lit.at(start("choice", seed).stimulus().target);
        }
        for (const int count : lit) {
            QVERIFY(isLikely(count, Rounds, 0.25));
        }
    }

    void theSixthErrorInTwentyLeavesARoundUnranked()
    {
        for (const char* mode : {"gonogo", "choice"}) {
            for (const int errors : {5, 6}) {
                ReactionRules rules = start(mode);
                for (int count = 0; count < errors; ++count) {
                    QVERIFY(rules.apply(pressEarly()));
                }
                playWell(rules, 300);
                QCOMPARE(rules.tally().trials, 20);
                QCOMPARE(rules.outcome().score, 300 + 50 * errors);
                QCOMPARE(rules.outcome().ranked, errors == 5);
            }
        }
    }

    void vigilanceToleratesErrorsInAQuarterOfItsTrials()
    {
        QVERIFY(protocolOf("vigilance").tolerates({.trials = 60, .errors = 15}));
        QVERIFY(!protocolOf("vigilance").tolerates({.trials = 59, .errors = 15}));

        ReactionRules oneLuckyPress = start("vigilance");
        QVERIFY(press(oneLuckyPress, 110));
        oneLuckyPress.advanceTo(180'000);
        QVERIFY(oneLuckyPress.isOver());
        QVERIFY(!oneLuckyPress.outcome().ranked);
    }

    void vigilanceLastsThreeMinutes()
    {
        ReactionRules rules = start("vigilance");
        QVERIFY(press(rules, 29'999));
        rules.advanceTo(rules.stimulusDueAt() + 30'000);
        QCOMPARE(rules.trials().back().result, Result::TimeOut);
        playWell(rules, 354);
        QCOMPARE(rules.now(), 180'000);
        QVERIFY(!rules.isStimulusOn() && !rules.isFeedbackOn());
        QVERIFY(rules.outcome().ranked);
        QCOMPARE(rules.outcome().figures.at("lapses"), 2); // The slow press and the time-out.
        QCOMPARE(rules.outcome().score, qRound(354 + (29'999.0 - 354) / rules.tally().hits));
    }

    void feedbackIsTheFirstSecondOfTheWait()
    {
        ReactionRules rules = start("vigilance");
        QVERIFY(press(rules, 250));
        const Millis pressedAt = rules.now();
        const Millis wait = rules.stimulusDueAt() - pressedAt;
        rules.advanceTo(pressedAt + 999);
        QVERIFY(rules.isFeedbackOn());
        rules.advanceTo(pressedAt + 1000);
        QVERIFY(!rules.isFeedbackOn());
        QCOMPARE(rules.covered(), pressedAt);
        QVERIFY(press(rules, 250));
        QCOMPARE(rules.trials().back().wait, wait);
    }

    void theDeviceIsThatOfTheValidTrials()
    {
        ReactionRules rules = start("series");
        QVERIFY(press(rules, 50, InputKind::Mouse));
        QCOMPARE(rules.outcome().device, "");
        QVERIFY(press(rules, 250, InputKind::Touch));
        QCOMPARE(rules.outcome().device, "touch");
        QVERIFY(press(rules, 250, InputKind::Keyboard));
        QCOMPARE(rules.outcome().device, "mixed");
    }

    void statisticsMatchPythons()
    {
        const Summary summary = summarize({231, 198, 355, 354, 412, 250, 100, 275, 305, 1210, 222});
        QCOMPARE(summary.mean, 355.6363636363636);
        QCOMPARE(summary.median, 275.0);
        QCOMPARE(summary.standardDeviation, 296.1308064782429);
        QCOMPARE(summary.speed, 3.972223359771972);
        QCOMPARE(summary.fastestTenth, 149.0); // 100 and 198
        QCOMPARE(summary.slowestTenth, 811.0); // 412 and 1210
        QCOMPARE(summary.lapses, 3);
    }

    void aLapseStartsAt355Milliseconds()
    {
        QCOMPARE(summarize({354}).lapses, 0);
        QCOMPARE(summarize({355}).lapses, 1);
        QCOMPARE(summarize({}).lapses, 0);
    }

    void oneLongLapseDoesNotSquashTheHistogram()
    {
        const std::vector<double> times{205, 219, 220, 230, 239, 240, 250, 260, 270, 300, 9000};
        const Histogram histogram = histogramOf(times);
        QCOMPARE(histogram.start, 200);
        QCOMPARE(histogram.step, 20);
        QCOMPARE(histogram.counts, (std::vector{2, 3, 2, 2, 0, 1, 0, 0, 0, 0, 0, 1}));
    }
};

CORE_SUITE(ReactionModesTest)
#include "ReactionModesTest.moc"
