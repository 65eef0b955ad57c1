#include "Scenes.h"
#include "core/Replay.h"
#include "rules/SteadyBot.h"
#include "support/Suite.h"

#include <climits>
#include <set>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;

namespace {

bool hitOldest(FallingRules& rules)
{
    const QPoint centre = centreOfOldest(rules);
    return rules.apply(pressAt(centre.x(), centre.y()));
}

std::vector<Dot> takeAppeared(FallingRules& rules)
{
    std::vector<Dot> dots;
    for (const auto& event : rules.events().take()) {
        if (const auto* appeared = std::get_if<Appeared>(&event)) {
            dots.push_back(appeared->dot);
        }
    }
    return dots;
}

} // namespace

class FallingRulesTest : public QObject {
    Q_OBJECT

private slots:
    void pointsRoundHalfUp_data()
    {
        QTest::addColumn<int>("diameter");
        QTest::addColumn<int>("points");
        for (const auto& [diameter, points] :
             {std::pair{10, 10}, {11, 9}, {25, 4}, {40, 3}, {41, 2}, {50, 2}, {66, 2}, {67, 1}, {100, 1}}) {
            QTest::addRow("%d px", diameter) << diameter << points;
        }
    }
    void pointsRoundHalfUp()
    {
        QFETCH(int, diameter);
        QFETCH(int, points);
        FallingRules rules(Mode::classic(), seedOpeningWith(diameter));
        QVERIFY(hitOldest(rules));
        QCOMPARE(rules.outcome().score, points);
        QVERIFY(rules.dots().empty());
    }

    void aDotAppearsAtOnceAndThenEverySecond()
    {
        FallingRules rules(Mode::classic(), 1);
        for (const auto& [time, count] : {std::pair{0, 1U}, {999, 1U}, {1000, 2U}, {1999, 2U}, {2000, 3U}}) {
            rules.advanceTo(time);
            QCOMPARE(rules.dots().size(), count);
        }
        const Dot& newest = rules.dots().back();
        QCOMPARE(newest.centre(rules.fallen()).y, newest.radius());
    }

    void dotsTakeEverySizeAndStayInsideTheEdges()
    {
        FallingRules rules(Mode::classic(), 1);
        rules.advanceTo(9'099'000);
        std::map<int, int> countByDiameter;
        std::set<int> lefts;
        std::set<int> rights;
        for (const Dot& dot : takeAppeared(rules)) {
            ++countByDiameter[dot.diameter];
            lefts.insert(dot.left);
            rights.insert(dot.left + dot.diameter);
        }
        QCOMPARE(*lefts.begin(), 0);
        QCOMPARE(*rights.rbegin(), 600);
        QCOMPARE(countByDiameter.size(), 91U);
        for (int diameter = 10; diameter <= 100; ++diameter) {
            QVERIFY(std::abs(countByDiameter[diameter] - 100) < 40); // Four standard deviations.
        }
    }

    void aHitBringsOneExtraDotASecondLater()
    {
        FallingRules rules(Mode::classic(), 1);
        rules.advanceTo(300);
        QVERIFY(hitOldest(rules));
        for (const auto& [time, count] :
             {std::pair{999, 0U}, {1299, 1U}, {1300, 2U}, {2000, 3U}, {2999, 3U}}) {
            rules.advanceTo(time);
            QCOMPARE(rules.dots().size(), count);
        }
    }

    void hitsLeaveTheRegularDotsAsTheyAre()
    {
        FallingRules idle(Mode::sprint(), 5);
        FallingRules busy(Mode::sprint(), 5);
        busy.advanceTo(300);
        QVERIFY(hitOldest(busy));
        idle.advanceTo(5000);
        busy.advanceTo(5000);
        QCOMPARE(busy.dots().back().diameter, idle.dots().back().diameter);
        QCOMPARE(busy.dots().back().left, idle.dots().back().left);
    }

    void aDotEscapesWhenItsTopEdgeLeaves()
    {
        FallingRules rules(Mode::sprint(), 1);
        rules.advanceTo(9999);
        QCOMPARE(rules.dots().front().id, 0);
        rules.advanceTo(10'000);
        QCOMPARE(rules.dots().front().id, 1);
        QCOMPARE(rules.tally().escapes(), 1);
    }

    void theHitAreaIsTheCircle()
    {
        FallingRules rules(Mode::classic(), seedOpeningWith(100));
        const int x = centreOfOldest(rules).x();
        QVERIFY(rules.apply(pressAt(x + 45, 95)));
        QVERIFY(rules.apply(pressAt(x + 31, 90)));
        QCOMPARE(rules.outcome().score, std::nullopt);
        QVERIFY(rules.apply(pressAt(x + 30, 90)));
        QCOMPARE(rules.outcome().score, 1);
        QCOMPARE(rules.tally().accuracy(), 33);
    }

    void onePressTakesOnlyTheSmallerOfTwoDots()
    {
        FallingRules rules(Mode::classic(), seedWithOverlap());
        rules.advanceTo(1000);
        const auto [small, large] = std::ranges::minmax(rules.dots(), {}, &Dot::diameter);
        const QPoint point = centreOf(small, rules);
        QVERIFY(rules.apply(pressAt(point.x(), point.y())));
        QCOMPARE(rules.dots(), std::vector{large});
    }

    void sizeThenAgeDecideWhichDotIsOnTop()
    {
        const std::vector<Dot> dots{{0, 40, 100}, {1, 40, 110}, {2, 60, 90}};
        QCOMPARE(dotUnder(dots, 0, {120 * Pixel, 25 * Pixel})->id, 1);
    }

    void overlappingDotsDifferInColour()
    {
        int overlaps = 0;
        for (Seed seed = 1; seed <= 500; ++seed) {
            FallingRules rules(Mode::classic(), seed);
            QVERIFY(rules.apply(changeSpeed(10)));
            rules.advanceTo(1000);
            const Dot& older = rules.dots()[0];
            const Dot& newer = rules.dots()[1];
            if ((older.centre(0) - newer.centre(0)).isWithin(older.radius() + newer.radius())) {
                ++overlaps;
                QVERIFY(older.colour != newer.colour);
            }
        }
        QVERIFY(overlaps > 50);
    }

    void onlyAFingerReaches22Pixels()
    {
        FallingRules rules(Mode::classic(), seedOpeningWith(10));
        const int x = centreOfOldest(rules).x();
        QVERIFY(rules.apply(touchAt(x + 23, 5)));
        QVERIFY(rules.apply(pressAt(x + 22, 5)));
        QCOMPARE(rules.tally().misses(), 2);
        QVERIFY(rules.apply(touchAt(x + 22, 5)));
        QCOMPARE(rules.outcome().score, 10);
    }

    void aFingerTakesTheNearestCentre()
    {
        const std::vector<Dot> dots{{0, 10, 95}, {1, 10, 125}};
        QCOMPARE(dotNearFinger(dots, 0, {114 * Pixel, 5 * Pixel})->id, 0);
        QCOMPARE(dotNearFinger(dots, 0, {116 * Pixel, 5 * Pixel})->id, 1);
    }

    void aSpeedChangeMakesNoJump()
    {
        FallingRules rules(Mode::classic(), 1);
        QVERIFY(rules.apply(changeSpeed(10)));
        rules.advanceTo(1500);
        QCOMPARE(rules.fallen(), 15 * Pixel);
        QVERIFY(rules.apply(changeSpeed(100)));
        QCOMPARE(rules.fallen(), 15 * Pixel);
        rules.advanceTo(7349);
        QCOMPARE(rules.fallen(), 599'900);
        QCOMPARE(rules.tally().escapes(), 0);
        rules.advanceTo(7350);
        QCOMPARE(rules.tally().escapes(), 1);
    }

    void illegalCommandsChangeNothing()
    {
        FallingRules rules(Mode::classic(), 1);
        const auto before = rules.snapshot();
        for (const Command& command :
             {changeSpeed(9), changeSpeed(101), pressAt(-1, 0), pressAt(0, 601), touchAt(INT_MAX, INT_MIN),
              Command{Press, {1}}, Command{SetSpeed}, Command{SetSpeed, {50, 50}}, Command{3, {1, 1}}}) {
            QVERIFY(!rules.apply(command));
        }
        QCOMPARE(rules.snapshot(), before);
        QVERIFY(!FallingRules(Mode::sprint(), 1).apply(changeSpeed(50)));
        QVERIFY(!FallingRules(Mode::survival(), 1).apply(changeSpeed(50)));
    }

    void sprintEndsAfterSixtySeconds()
    {
        FallingRules rules(Mode::sprint(), 1);
        rules.advanceTo(59'999);
        QVERIFY(!rules.isOver());
        rules.advanceTo(70'000);
        QCOMPARE(rules.now(), 60'000);
        QCOMPARE(rules.fallen(), 3600 * Pixel);
        QVERIFY(!rules.apply(pressAt(300, 300)));
    }

    void survivalRisesForAMinute()
    {
        const Fall fall = Mode::survival().fall;
        QCOMPARE(fall.speedAt(0), 30);
        QCOMPARE(fall.speedAt(30'000), 65);
        QCOMPARE(fall.speedAt(60'000), 100);
        QCOMPARE(fall.speedAt(90'000), 100);
        QCOMPARE(fall.distanceAt(30'000), 1425 * Pixel);
        QCOMPARE(fall.distanceAt(60'000), 3900 * Pixel);
        QCOMPARE(fall.distanceAt(61'000), 4000 * Pixel);
        QCOMPARE(fall.timeAt(4000 * Pixel), 61'000);
        QCOMPARE(fall.timeAt(4000 * Pixel + 1), 61'001);
    }

    void survivalEndsWithTheFifthEscape()
    {
        // The fifth dot appears at 4 s, and 30 t + 7 t^2 / 12 has grown by 600 px at t = 18.0065 s.
        FallingRules rules(Mode::survival(), 1);
        rules.advanceTo(18'006);
        QCOMPARE(rules.livesLeft(), 1);
        rules.advanceTo(100'000);
        QVERIFY(rules.isOver());
        QCOMPARE(rules.now(), 18'007);
        QCOMPARE(rules.tally().escapes(), 5);
    }

    void aMissCountsForAimOnlyNearADot()
    {
        FallingRules rules(Mode::classic(), seedOpeningWith(20));
        const int x = centreOfOldest(rules).x();
        QVERIFY(rules.apply(pressAt(x - 51, 10)));
        QVERIFY(rules.tally().aims().empty());
        QVERIFY(rules.apply(pressAt(x - 50, 10)));
        QCOMPARE(rules.tally().aims().at(0).offset, (Vector{-50 * Pixel, 0}));
    }

    void theBotPlaysLikeAPersonAndItsRoundsReplay()
    {
        for (Seed seed = 1; seed <= 10; ++seed) {
            FallingRules rules(seed % 2 ? Mode::sprint() : Mode::survival(), seed);
            FallingRules again = rules;
            SteadyBot bot(seed);
            RoundRecord record;
            playUntil(rules, bot, 600'000, record.commands);
            record.elapsed = rules.now();
            QVERIFY(rules.isOver());
            QVERIFY(rules.tally().accuracy() >= 75 && rules.tally().accuracy() < 100);
            const Millis pace = record.elapsed / std::ssize(record.commands);
            QVERIFY(pace > 400 && pace < 800);
            QVERIFY(replay(again, record));
            QCOMPARE(again.snapshot(), rules.snapshot());
        }
    }
};

CORE_SUITE(FallingRulesTest)
#include "FallingRulesTest.moc"
