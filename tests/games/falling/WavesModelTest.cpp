#include "waves/WavesModel.h"
#include "FallingPlugin.h"
#include "FieldUnits.h"
#include "Sounds.h"
#include "WaveScenes.h"
#include "support/ModelRig.h"
#include "support/Suite.h"
#include "waves/WaveWords.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;

struct WavesRig : testing::ModelRig<FallingPlugin, WavesModel> {
    WavesRig() : ModelRig("waves") {}

    const WavesRules& rules() const { return static_cast<const WavesRules&>(round.rules()); }

    void playUntil(auto isDone)
    {
        round.start();
        playCleanly(
            rules(), isDone, [this](Millis duration) { advance(duration); },
            [this](const Command& command) { round.submit(command); });
    }

    bool showsTheRules()
    {
        return std::ranges::equal(
            model.dots()->rows(), rules().dots(), [this](const WaveDotRow& row, const WaveDot& dot) {
                return row.id == dot.id && row.centre == toUnits(dot.centre(rules().now()));
            });
    }
};

class WavesModelTest : public QObject {
    Q_OBJECT

private slots:
    void rowsFollowABotWithoutResets()
    {
        WavesRig rig;
        rig.round.reset(3, botFactory(rig.plugin, "waves", "clever")(3));
        const QAbstractItemModelTester tester(rig.model.dots());
        const QSignalSpy resets(rig.model.dots(), &WaveDotList::modelReset);
        const QSignalSpy pops(&rig.model, &WavesModel::popped);
        rig.round.start();
        while (rig.round.isRunning()) {
            rig.advance(370);
            QVERIFY(rig.showsTheRules());
        }
        QCOMPARE(pops.size(), rig.rules().tally().hits + rig.rules().tally().chained);
        QVERIFY(resets.isEmpty());
    }

    void aReplayCanSeekBack()
    {
        WavesRig rig;
        rig.playUntil([&] { return rig.model.wave() == 3; });
        rig.round.watch(RoundRecord(rig.round.record()), 1500);
        QCOMPARE(rig.model.waveName(), "First Drops");
        QVERIFY(!rig.rules().dots().empty());
        QVERIFY(rig.showsTheRules());
    }

    void aBurstPopsAsManyDotsAsItShows()
    {
        WavesRig rig;
        rig.playUntil([&] { return landed(rig.rules(), Kind::Burst); });
        rig.advance(700);
        const WaveDot burst = landed(rig.rules(), Kind::Burst).value();
        const int shown = std::ranges::find(rig.model.dots()->rows(), burst.id, &WaveDotRow::id)->catches;
        const QSignalSpy chains(&rig.model, &WavesModel::chainEnded);
        rig.model.press({.position = placeOf(burst, rig.rules().now())});
        rig.advance(1000);
        QVERIFY(shown > 0);
        QCOMPARE(chains.size(), 1);
        QCOMPARE(chains[0][1], shown);
    }

    void thePitchClimbsWithTheMultiplier()
    {
        for (int streak = 1; streak <= 35; ++streak) {
            QVERIFY(streakSound(streak + 5)[0].hertz > streakSound(streak)[0].hertz);
        }
        QCOMPARE(streakSound(1001), streakSound(36));
    }

    void aBrokenStreakIsSeenAndHeardAtOnce()
    {
        WavesRig rig;
        rig.playUntil([&] { return rig.model.multiplier() == 3 && mostUrgent(rig.rules()); });
        const QSignalSpy breaks(&rig.model, &WavesModel::streakBroken);
        const QSignalSpy sounds(&rig.model, &GameModel::sounded);
        rig.model.press({.position = {0, 600}});
        QCOMPARE(breaks.size(), 1);
        QCOMPARE(breaks[0][0], 3);
        QCOMPARE(sounds.size(), 1);
        QCOMPARE(sounds[0][0].value<Cue>(), missSound(3));
    }

    void theFloorWarnsBeforeALifeIsLost()
    {
        WavesRig rig;
        rig.playUntil([&] { return mostUrgent(rig.rules()); });
        const QSignalSpy flashes(&rig.model, &GameModel::flashed);
        QVERIFY(!rig.model.isInDanger());
        rig.advance(mostUrgent(rig.rules()).value().exitsAt() - rig.rules().now() - 1000);
        QVERIFY(rig.model.isInDanger());
        QCOMPARE(flashes.size(), 0);
        rig.advance(1000);
        QCOMPARE(flashes.size(), 1);
        QCOMPARE(rig.model.lives(), 4);
    }

    void theLastLifeIsUrgentAndBeats_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("survival") << "survival";
        QTest::newRow("waves") << "waves";
    }
    void theLastLifeIsUrgentAndBeats()
    {
        QFETCH(QString, mode);
        testing::ModelRig<FallingPlugin, AimingModel> rig(mode);
        int beats = 0;
        connect(&rig.model, &GameModel::sounded,
                [&](const Cue& cue) { beats += cue == heartbeatSound() ? 1 : 0; });
        rig.round.start();
        while (rig.model.figures()->figures().at(1).value != "1") {
            QVERIFY(!rig.model.isUrgent() && beats == 0);
            rig.advance(50);
        }
        QVERIFY(rig.model.isUrgent());
        while (rig.round.isRunning()) {
            rig.advance(50);
        }
        QVERIFY(beats > 0);
    }

    void theTipNamesWhatCostTheMost()
    {
        QVERIFY(WaveWords::tipFor({.hits = 90, .misses = 30, .livesLostToSpikes = 2}, 5)
                    .startsWith("Spikes took 2"));
        QVERIFY(WaveWords::tipFor({.hits = 90, .misses = 7, .costlyMisses = 2}, 5)
                    .startsWith("Misses cost you your multiplier 2 times"));
        QCOMPARE(WaveWords::tipFor({.hits = 1, .misses = 8}, 1), "");
        QVERIFY(WaveWords::tipFor({.hits = 90, .misses = 6, .costlyMisses = 6}, 5)
                    .startsWith("Press a yellow burst"));
        QVERIFY(WaveWords::tipFor({.hits = 90, .chains = 4, .chained = 23}, 5)
                    .startsWith("Give the bursts time"));
        QCOMPARE(WaveWords::tipFor({.hits = 90, .chains = 4, .chained = 24}, 5), "");
        QCOMPARE(WaveWords::tipFor({.hits = 3}, 1), "");
        QVERIFY(WaveWords::tipFor({.hits = 3, .livesLostToOrder = 2}, 1).startsWith("Take the lowest"));
    }

    void onlyAPlayerWhoPassesTheLowestDotOverIsToldNotTo()
    {
        for (const bool takesLowest : {true, false}) {
            WavesRules rules(1, WavesRules::RushWave);
            while (!rules.isOver()) {
                rules.advanceTo(rules.now() + 500);
                std::vector<WaveDot> dots = rules.dots();
                std::erase_if(dots, [&](const WaveDot& dot) {
                    return !rules.isThreat(dot) || dot.centre(rules.now()).y < 0;
                });
                std::ranges::sort(dots, {}, &WaveDot::exitsAt);
                if (!dots.empty()) {
                    const QPoint place = placeOf(takesLowest ? dots.front() : dots.back(), rules.now());
                    rules.apply(pressAt(place.x(), place.y()));
                }
            }
            QCOMPARE(rules.tally().livesLostToOrder >= 2, !takesLowest);
        }
    }
};

CORE_SUITE(WavesModelTest)
#include "WavesModelTest.moc"
