#include "ReactionPlugin.h"
#include "rules/Commands.h"
#include "rules/DuelBot.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;

class DuelRulesTest : public QObject {
    Q_OBJECT

    static bool press(DuelRules& rules, int side, int time)
    {
        rules.advanceTo(rules.greenDueAt() + time);
        return rules.apply(respond({.target = side, .time = time}));
    }

private slots:
    void theTimesDecideAndNotTheOrderOfArrival()
    {
        DuelRules rules(1);
        QVERIFY(press(rules, 0, 250));
        QVERIFY(!press(rules, 0, 240));
        QVERIFY(!rules.outcome().score);
        QVERIFY(press(rules, 1, 249));
        QCOMPARE(rules.outcome().score, 1);
    }

    void aLonePressWinsAfterASecond()
    {
        DuelRules rules(1);
        QVERIFY(press(rules, 0, 250));
        rules.advanceTo(rules.now() + DuelRules::AnswerTime - 1);
        QCOMPARE(rules.score(), 0);
        rules.advanceTo(rules.now() + 1);
        QCOMPARE(rules.score(), 10);
    }

    void aFalseStartGivesThePointAway()
    {
        DuelRules rules(1);
        rules.advanceTo(DuelRules::LeadIn);
        QVERIFY(rules.apply(pressEarly(0)));
        QCOMPARE(rules.score(), 1);
        QVERIFY(press(rules, 1, FastestReaction - 1));
        QCOMPARE(rules.score(), 11);
    }

    void pressesBetweenPointsAreRefused()
    {
        DuelRules rules(1);
        QVERIFY(!rules.apply(pressEarly(0)));
        QVERIFY(press(rules, 0, 200) && press(rules, 1, 210));
        rules.advanceTo(rules.now() + DuelRules::RestTime - 1);
        QVERIFY(!rules.apply(pressEarly(1)));
        QCOMPARE(rules.score(), 10);
    }

    void aTimeThatCannotBeTrueIsRefused()
    {
        DuelRules rules(1);
        rules.advanceTo(rules.greenDueAt() + 200);
        QVERIFY(!rules.apply(respond({.target = 0, .time = 300})));
        QVERIFY(!rules.apply(respond({.target = 2, .time = 200})));
        QVERIFY(press(rules, 0, 200));
        QVERIFY(!rules.apply(respond({.target = 1, .time = 5000})));
    }

    void aPauseCannotTakeBackALostPoint()
    {
        DuelRules rules(1);
        QVERIFY(press(rules, 1, 200));
        QVERIFY(rules.apply(voidTrial()));
        QCOMPARE(rules.score(), 1);
    }

    void everyEndingIsExportedForBothSides()
    {
        DuelRules rules(1);
        QVERIFY(press(rules, 0, 200) && press(rules, 1, 200));
        rules.advanceTo(rules.greenDueAt() + DuelRules::TimeOut);
        rules.advanceTo(rules.greenDueAt());
        QVERIFY(rules.apply(voidTrial()));
        QCOMPARE(rules.score(), 0);
        QVERIFY(press(rules, 1, 50));
        QVERIFY(press(rules, 1, 200) && press(rules, 0, 203));

        const ReactionPlugin plugin;
        const QStringList columns = plugin.describe().trialColumns;
        QStringList outcomes;
        for (const QVariantList& row : plugin.trials(rules)) {
            outcomes +=
                row[columns.indexOf("outcome")].toString() + row[columns.indexOf("time_ms")].toString();
        }
        QCOMPARE(outcomes.join(' '),
                 "tied200 tied200 time_out time_out voided voided won false_start50 lost203 won200");
    }

    void theFirstToFiveWinsAndIsNeverRanked()
    {
        std::array<int, DuelSides> wins{};
        for (Seed seed = 0; seed < 100; ++seed) {
            DuelRules rules(seed);
            DuelBot bot(seed);
            std::vector<TimedCommand> played;
            playUntil(rules, bot, 200'000, played);
            const int winner = rules.winner().value();
            QCOMPARE(DuelRules::pointsIn(rules.score(), winner), 5);
            QVERIFY(DuelRules::pointsIn(rules.score(), opponentOf(winner)) < 5);
            QVERIFY(rules.isOver() && !rules.outcome().ranked);
            ++wins.at(winner);
        }
        QVERIFY(wins[0] > 30 && wins[1] > 30);
    }
};

CORE_SUITE(DuelRulesTest)
#include "DuelRulesTest.moc"
