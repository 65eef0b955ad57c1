#include "WaveScenes.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;

class WavesRulesTest : public QObject {
    Q_OBJECT

    static void hit(WavesRules& rules, const WaveDot& dot)
    {
        QVERIFY(rules.apply(pressOn(dot, rules.now())));
    }
    static void miss(WavesRules& rules) { QVERIFY(rules.apply(pressAt(0, FieldSize))); }
    static void wait(WavesRules& rules, Millis time) { rules.advanceTo(rules.now() + time); }

    static void waitForLives(WavesRules& rules, int lives)
    {
        while (rules.lives() > lives) {
            rules.advanceTo(rules.nextEventAt().value());
        }
    }

    /// Waits until a press on the first burst would pop this many dots.
    static WaveDot waitForChain(WavesRules& rules, std::size_t length)
    {
        while (chainOf(landed(rules, Kind::Burst).value(), rules.dots(), rules.now()).size() < length) {
            wait(rules, 10);
        }
        return landed(rules, Kind::Burst).value();
    }

private slots:
    void everyFifthHitRaisesTheMultiplierUpTo8()
    {
        WavesRules rules(1);
        playCleanly(rules, [&] { return rules.tally().hits == 45; });
        const auto events = rules.events().take();
        int hits = 0;
        int score = 0;
        for (const Popped& popped : eventsOf<Popped>(events)) {
            QCOMPARE(popped.points, pointsFor(popped.dot.diameter) * std::min(8, 1 + hits++ / 5));
            score += popped.points;
        }
        for (const FormationCleared& cleared : eventsOf<FormationCleared>(events)) {
            score += cleared.bonus;
        }
        QCOMPARE(hits, 45);
        QCOMPARE(eventsOf<MultiplierRose>(events).size(), 7U);
        QCOMPARE(rules.outcome().score, score);
    }

    void aMissCostsTheMultiplierAndNothingElse()
    {
        WavesRules rules(1);
        playCleanly(rules, [&] { return rules.tally().hits >= 10 && mostUrgent(rules); });
        const WavesTally before = rules.tally();
        miss(rules);
        QCOMPARE(eventsOf<Slipped>(rules.events().take()).at(0).lostMultiplier, 3);
        QCOMPARE(rules.tally().multiplier(), 1);
        QCOMPARE(rules.tally().longestStreak, before.streak);
        QCOMPARE(rules.tally().score, before.score);
        QCOMPARE(rules.lives(), 5);
    }

    void aPressDuringTheBreathIsNoMiss()
    {
        WavesRules rules(1);
        playCleanly(rules, [&] { return rules.wave().number == 2; });
        miss(rules);
        QCOMPARE(rules.tally().misses, 0);
        QVERIFY(rules.tally().multiplier() > 1);
    }

    void aClearedFormationPaysAndBringsTheNextAtOnce()
    {
        WavesRules rules = roundFacing(Shape::Row);
        while (const std::optional<WaveDot> dot = mostUrgent(rules)) {
            hit(rules, *dot);
        }
        QCOMPARE(eventsOf<FormationCleared>(rules.events().take()).at(0).bonus, 5);
        wait(rules, 150);
        QCOMPARE(rules.formationsArrived(), 2);
    }

    void anEscapeCostsALifeAndTheBonusButNotTheStreak()
    {
        WavesRules rules = roundFacing(Shape::Vee);
        hit(rules, rules.dots().front());
        waitForLives(rules, 4);
        QCOMPARE(rules.tally().streak, 1);
        QVERIFY(!rules.isThreat(rules.dots().front()));
        while (rules.dots().front().formation == 0) {
            hit(rules, rules.dots().front());
        }
        QVERIFY(eventsOf<FormationCleared>(rules.events().take()).empty());
    }

    void onlyAWaveWithoutALossGivesALifeBack()
    {
        WavesRules rules(1);
        waitForLives(rules, 4);
        for (const auto& [wave, lives] : {std::pair{2, 4}, {3, 5}, {4, 5}}) {
            playCleanly(rules, [&, until = wave] { return rules.wave().number == until; });
            QCOMPARE(rules.lives(), lives);
        }
    }

    void aSplitterBecomesTwoHalvesThatPart()
    {
        WavesRules rules = roundFacing(Shape::Family);
        const WaveDot splitter = landed(rules, Kind::Splitter).value();
        hit(rules, splitter);
        wait(rules, WaveDot::LeapTime);
        QCOMPARE(rules.dots().size(), 4U);
        const WaveDot left = rules.dots()[2];
        const WaveDot right = rules.dots()[3];
        QCOMPARE(left.kind, Kind::Plain);
        QCOMPARE(left.diameter, splitter.diameter / 2);
        QCOMPARE(placeOf(right, rules.now()) - placeOf(left, rules.now()), QPoint(80, 0));
    }

    void aSpikeCostsALifeOnlyIfPressed()
    {
        WavesRules pressed = roundFacing(Shape::Gate);
        WavesRules leftAlone = pressed;
        hit(pressed, landed(pressed, Kind::Spike).value());
        QCOMPARE(pressed.lives(), 4);
        QCOMPARE(pressed.tally().multiplier(), 1);
        QCOMPARE(pressed.tally().livesLostToSpikes, 1);

        const Millis gone = landed(leftAlone, Kind::Spike).value().exitsAt();
        playCleanly(leftAlone, [&] { return leftAlone.now() > gone; });
        QCOMPARE(leftAlone.lives(), 5);
    }

    void aBurstPaysForWaiting()
    {
        WavesRules hasty = roundFacing(Shape::Ring);
        WavesRules patient = hasty;
        const int before = hasty.tally().score;
        const int multiplier = hasty.tally().multiplier();
        hit(hasty, landed(hasty, Kind::Burst).value());
        hit(patient, waitForChain(patient, 8));
        wait(hasty, 400);
        wait(patient, 400);
        QVERIFY(hasty.tally().bestChain <= 3);
        QCOMPARE(patient.tally().bestChain, 8);
        // Eight dots of 3 points, their places from 1 to 8, and the formation's bonus.
        const int chain = (8 * 3 + 36 + 5) * patient.tally().multiplier();
        QCOMPARE(eventsOf<ChainEnded>(patient.events().take()).at(0).points, chain);
        QCOMPARE(patient.tally().score - before, 2 * multiplier + chain);
    }

    void burstsSetEachOtherOffInARipple()
    {
        WavesRules rules = roundFacing(Shape::Fuse);
        const WaveDot burst = waitForChain(rules, 13);
        hit(rules, burst);
        QCOMPARE(rules.tally().chained, 0);
        std::vector<Millis> fuses;
        for (const WaveDot& dot : rules.dots()) {
            if (dot.kind == Kind::Burst) {
                fuses.push_back(dot.popsAt.value() - rules.now());
            }
        }
        QVERIFY(fuses.at(0) > 200 && fuses.at(1) > fuses.at(0) + 200);
        wait(rules, 1000);
        QCOMPARE(rules.tally().bestChain, 13);
    }

    void aPressOnADotThatABurstHasTakenIsNoMiss()
    {
        WavesRules rules = roundFacing(Shape::Ring);
        const WaveDot dot = mostUrgent(rules).value();
        hit(rules, waitForChain(rules, 4));
        const int streak = rules.tally().streak;
        hit(rules, dot);
        QCOMPARE(rules.tally().streak, streak);
        wait(rules, 700);
        miss(rules);
        QCOMPARE(rules.tally().streak, 0);
    }

    void aPressPrefersABurstThenTheSmallestDotThenASpike()
    {
        const Vector place{300 * Pixel, 300 * Pixel};
        std::vector<WaveDot> dots{{.id = 0, .kind = Kind::Burst, .diameter = 50, .origin = place},
                                  {.id = 1, .diameter = 30, .origin = place},
                                  {.id = 2, .diameter = 60, .origin = place},
                                  {.id = 3, .kind = Kind::Spike, .diameter = 20, .origin = place}};
        for (; !dots.empty(); dots.erase(dots.begin())) {
            QCOMPARE(dotPressed(dots, 0, place, false), dots.data());
        }
    }

    void aFingerGetsMoreSlackThanAMouse()
    {
        const std::vector<WaveDot> dots{{.diameter = 30, .origin = {0, 300 * Pixel}}};
        const auto hits = [&](int x, bool byFinger) {
            return dotPressed(dots, 0, {x * Pixel, 300 * Pixel}, byFinger) != nullptr;
        };
        QVERIFY(hits(19, false) && !hits(20, false));
        QVERIFY(hits(29, true) && !hits(30, true));
    }
};

CORE_SUITE(WavesRulesTest)
#include "WavesRulesTest.moc"
