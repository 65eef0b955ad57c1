#include "WaveScenes.h"
#include "core/Replay.h"
#include "rules/waves/MasherBot.h"
#include "rules/waves/WavesBot.h"
#include "support/Suite.h"

#include <set>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;

/// What Waves promises on every seed.
class WavesFairnessTest : public QObject {
    Q_OBJECT

    static constexpr Seed Seeds = 40;
    static constexpr Millis LeastTimeInView = 1500;

    /// How long the whole dot is on the field.
    static Millis timeInView(const WaveDot& dot)
    {
        constexpr Millis Step = 20;
        Millis inView = 0;
        for (Millis time = dot.born; time < dot.exitsAt(); time += Step) {
            const Vector centre = dot.centre(time);
            const auto [least, most] = std::minmax(centre.x, centre.y);
            inView += least >= dot.radius() && most + dot.radius() <= FieldSize * Pixel ? Step : 0;
        }
        return inView;
    }

    static bool touch(const WaveDot& one, const WaveDot& other, Millis time)
    {
        return (one.centre(time) - other.centre(time)).isWithin(one.radius() + other.radius());
    }

    static std::vector<Wave> wavesOf(Seed seed)
    {
        Random random(seed);
        std::vector<Wave> waves;
        for (const int number :
             {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 30, 1000, 1001, 1002, 1003, 1004}) {
            waves.push_back(planWave(number, random));
        }
        return waves;
    }

private slots:
    void everyDotStaysInViewLongEnough()
    {
        std::set<Shape> shapes;
        for (Seed seed = 1; seed <= Seeds; ++seed) {
            for (const Wave& wave : wavesOf(seed)) {
                for (const Formation& formation : wave.formations) {
                    shapes.insert(formation.shape);
                    for (const WaveDot& dot : formation.launch(0, wave.difficulty.speed)) {
                        QVERIFY2(timeInView(dot) >= LeastTimeInView,
                                 qPrintable(QString("Seed %1, wave %2").arg(seed).arg(wave.number)));
                    }
                }
            }
        }
        QCOMPARE(shapes.size(), 17U);
    }

    void theHalvesOfASplitterDoTooHoweverLateItIsPressed()
    {
        for (const int wave : {3, 10, 1000}) {
            for (const int x : {31, 300, 569}) {
                const WaveDot splitter{.kind = Kind::Splitter,
                                       .diameter = 62,
                                       .origin = {x * Pixel, -30 * Pixel},
                                       .speed = Difficulty::ofWave(wave).speed};
                for (Millis time = 0; time < splitter.exitsAt(); time += 25) {
                    QVERIFY(timeInView(halfOf(splitter, -1, time)) >= LeastTimeInView);
                    QVERIFY(timeInView(halfOf(splitter, 1, time)) >= LeastTimeInView);
                }
            }
        }
    }

    void aCleanPlayerReachesEveryDotOfTwentyWaves()
    {
        for (Seed seed = 1; seed <= Seeds; ++seed) {
            WavesRules rules(seed);
            playCleanly(rules, [&] { return rules.wave().number > 20; });
            QVERIFY(eventsOf<LifeLost>(rules.events().take()).empty());
            QCOMPARE(rules.tally().misses, 0);
        }
    }

    void aSpikeNeverHidesADot()
    {
        int pairs = 0;
        for (Seed seed = 1; seed <= Seeds; ++seed) {
            WavesRules rules(seed);
            WavesBot bot(seed, {}, {});
            std::vector<TimedCommand> commands;
            while (!rules.isOver()) {
                playUntil(rules, bot, rules.now() + 100, commands);
                const Millis now = rules.now();
                for (const WaveDot& spike : rules.dots()) {
                    for (const WaveDot& dot : rules.dots()) {
                        if (spike.kind != Kind::Spike || !mustBeHit(dot.kind) || !dot.isInPlay(now)) {
                            continue;
                        }
                        ++pairs;
                        // Only the half of a splitter can stray across a spike, and then it lies on top.
                        QVERIFY(dot.leap.x != 0 || !touch(spike, dot, now));
                        QVERIFY(dotPressed(rules.dots(), now, dot.centre(now), false)->kind != Kind::Spike);
                    }
                }
            }
        }
        QVERIFY(pairs > 100'000);
    }

    void aFormationTakesOneLifeAtMost()
    {
        for (Seed seed = 1; seed <= Seeds; ++seed) {
            WavesRules rules(seed);
            playCleanly(rules, [&] { return rules.wave().number > static_cast<int>(seed % 10); });
            // From here on, the worst of players: it presses every spike and nothing else.
            std::set<std::pair<int, int>> takers;
            while (!rules.isOver()) {
                const int lives = rules.lives();
                const int wave = rules.wave().number;
                const std::vector<WaveDot> dots = rules.dots();
                rules.events().take();
                if (const std::optional<WaveDot> spike = landed(rules, Kind::Spike)) {
                    rules.apply(pressOn(*spike, rules.now()));
                } else {
                    rules.advanceTo(std::min(rules.now() + 100, rules.nextEventAt().value()));
                }
                if (rules.lives() < lives) {
                    const Vector place = eventsOf<LifeLost>(rules.events().take()).at(0).place;
                    const auto taker = std::ranges::find_if(
                        dots, [&](const WaveDot& dot) { return dot.centre(rules.now()) == place; });
                    QVERIFY(takers.insert({wave, taker->formation}).second);
                }
            }
            QVERIFY(takers.size() >= 5);
        }
    }

    void everyoneMeetsTheSameFormations()
    {
        const auto placesInWave3 = [](Dexterity dexterity) {
            WavesRules rules(7);
            WavesBot bot(1, dexterity, {});
            std::vector<TimedCommand> commands;
            while (rules.wave().number < 3 && !rules.isOver()) {
                playUntil(rules, bot, rules.now() + 500, commands);
            }
            std::vector<int> places{rules.wave().number};
            for (const Formation& formation : rules.wave().formations) {
                places.push_back(formation.spots.front().x);
            }
            return places;
        };
        QCOMPARE(placesInWave3({70, 80}), placesInWave3({150, 120}));
    }

    void skillPaysAndReplays()
    {
        std::array<int, 3> totals{};
        for (Seed seed = 1; seed <= 10; ++seed) {
            MasherBot masher(seed);
            WavesBot steady(seed, {}, {});
            WavesBot clever(seed, {}, CleverTactics);
            const std::array<Bot*, 3> bots{&masher, &steady, &clever};
            for (std::size_t index = 0; index < bots.size(); ++index) {
                WavesRules rules(seed);
                WavesRules again = rules;
                RoundRecord record;
                playUntil(rules, *bots[index], 600'000, record.commands);
                record.elapsed = rules.now();
                QVERIFY(rules.isOver());
                QVERIFY(replay(again, record));
                QCOMPARE(again.snapshot(), rules.snapshot());
                totals[index] += rules.tally().score;
            }
        }
        const auto [masher, steady, clever] = totals;
        QVERIFY(masher * 5 <= steady);
        QVERIFY(clever * 2 >= steady * 3);
    }
};

CORE_SUITE(WavesFairnessTest)
#include "WavesFairnessTest.moc"
