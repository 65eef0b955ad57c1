#include "FallingModel.h"
#include "FallingPlugin.h"
#include "Scenes.h"
#include "Sounds.h"
#include "core/Replay.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;

namespace {

struct Rig : testing::ModelRig<FallingPlugin, FallingModel> {
    using ModelRig::ModelRig;

    const FallingRules& rules() const { return static_cast<const FallingRules&>(round.rules()); }
    void hitOldest() { model.press({.position = centreOfOldest(rules())}); }

    /// Whether the rows, on the sheet as it has slid, are exactly where the rules have the dots.
    bool showsTheRules()
    {
        const DotList& list = *model.dots();
        int row = 0;
        return list.rowCount() == std::ssize(rules().dots()) &&
               std::ranges::all_of(rules().dots(), [&](const Dot& dot) {
                   const QModelIndex index = list.index(row++);
                   const double top = index.data(DotList::SheetYRole).toDouble() + list.slide();
                   return index.data(DotList::DotIdRole) == dot.id &&
                          index.data(DotList::SheetXRole) == dot.left &&
                          qRound64(top * Pixel) == rules().fallen() - dot.start;
               });
    }

    QStringList figures()
    {
        QStringList texts;
        for (const Figure& figure : model.figures()->figures()) {
            texts.append(figure.label + " " + figure.value);
        }
        return texts;
    }
};

} // namespace

class FallingModelTest : public QObject {
    Q_OBJECT

private slots:
    void rowsFollowABotWithoutResets()
    {
        Rig rig("sprint");
        rig.round.reset(3, botFactory(rig.plugin, rig.round.mode().id, "steady")(3));
        const QAbstractItemModelTester tester(rig.model.dots());
        const QSignalSpy resets(rig.model.dots(), &DotList::modelReset);
        const QSignalSpy edits(rig.model.dots(), &DotList::dataChanged);
        const QSignalSpy hits(&rig.model, &FallingModel::hit);
        rig.round.start();
        while (rig.round.isRunning()) {
            rig.advance(170);
            QVERIFY(rig.showsTheRules());
        }
        QCOMPARE(hits.size(), rig.rules().tally().hits());
        QVERIFY(resets.isEmpty());
        QVERIFY(edits.isEmpty());
    }

    void theSheetNeverSlidesFar()
    {
        Rig rig("classic");
        const QSignalSpy edits(rig.model.dots(), &DotList::dataChanged);
        rig.round.start();
        rig.advance(3'600'000);
        QVERIFY(rig.model.dots()->slide() <= 30'000);
        QCOMPARE(edits.size(), 1);
        QVERIFY(rig.showsTheRules());
    }

    void loadingRebuildsFromAnyState()
    {
        Rig rig("classic");
        rig.round.start();
        rig.round.rules().advanceTo(20'000);
        QVERIFY(rig.round.rules().apply(changeSpeed(80)));
        rig.model.load();
        QCOMPARE(rig.model.speed(), 80);
        rig.advance(20'500);
        QVERIFY(rig.showsTheRules());
    }

    void aHitAndAMissAreShownAndRecorded()
    {
        Rig rig("classic", seedOpeningWith(20));
        const QSignalSpy hits(&rig.model, &FallingModel::hit);
        const QSignalSpy misses(&rig.model, &FallingModel::missed);
        const QSignalSpy sounds(&rig.model, &GameModel::sounded);
        rig.round.start();
        QCOMPARE(rig.figures(), QStringList({"Score 0", "Accuracy –"}));
        const Dot dot = rig.rules().dots().front();
        rig.hitOldest();
        rig.model.press({.device = Device::Touch, .position = {299.6, 400.4}});

        QCOMPARE(hits.size(), 1);
        QCOMPARE(hits[0], QVariantList({QPointF(dot.left + 10, 10), 10.0, dot.colour, 5}));
        QCOMPARE(misses.size(), 1);
        QCOMPARE(sounds.size(), 1);
        QCOMPARE(rig.round.record().commands.back().command, touchAt(300, 400));
        QCOMPARE(rig.figures(), QStringList({"Score 5", "Accuracy 50%"}));
    }

    void smallerDotsSoundHigher()
    {
        QCOMPARE(hitSound(100)[0].hertz, pentatonic(0));
        QCOMPARE(hitSound(10)[0].hertz, pentatonic(10));
        for (int diameter = 10; diameter < 100; ++diameter) {
            QVERIFY(hitSound(diameter)[0].hertz >= hitSound(diameter + 1)[0].hertz);
        }
    }

    void anEscapeIsHeardOnlyWhereItCostsALife()
    {
        Rig classic("classic");
        Rig survival("survival");
        const QSignalSpy classicSounds(&classic.model, &GameModel::sounded);
        const QSignalSpy survivalSounds(&survival.model, &GameModel::sounded);
        for (Rig* rig : {&classic, &survival}) {
            rig->round.start();
            rig->advance(15'500);
            QVERIFY(rig->rules().tally().escapes() > 0);
        }
        QCOMPARE(classicSounds.size(), 0);
        QCOMPARE(survivalSounds.size(), 1);
        QVERIFY(survival.figures().contains("Lives 4"));
    }

    void theNextRoundRecordsTheRememberedSpeed()
    {
        Rig rig("classic");
        rig.round.start();
        rig.advance(500);
        rig.model.chooseSpeed(80);
        QCOMPARE(rig.round.record().commands.back(), (TimedCommand{500, changeSpeed(80)}));
        rig.round.reset(2);
        QCOMPARE(rig.model.speed(), 80);
        rig.round.start();
        rig.round.pause();
        rig.round.resume();
        QCOMPARE(rig.round.record().commands, (std::vector<TimedCommand>{{0, changeSpeed(80)}}));
    }

    void aReplayMovesTheSliderButNotThePreference()
    {
        Rig rig("classic");
        rig.preferences.setNumber("speed", 90);
        rig.round.reset(1, std::make_unique<ReplayBot>(
                               std::vector<TimedCommand>{{0, changeSpeed(20)}, {700, changeSpeed(40)}}));
        rig.round.start();
        QCOMPARE(rig.model.speed(), 20);
        rig.advance(700);
        rig.model.chooseSpeed(10);
        QCOMPARE(rig.model.speed(), 40);
        QCOMPARE(rig.preferences.number("speed", 10, 100, 0), 90);
    }

    void otherModesIgnoreTheRememberedSpeed()
    {
        Rig rig("sprint");
        rig.preferences.setNumber("speed", 90);
        rig.round.start();
        rig.model.chooseSpeed(10);
        QCOMPARE(rig.model.speed(), 60);
        QCOMPARE(rig.preferences.number("speed", 10, 100, 0), 90);
    }

    void theKeyboardReachesTheSmallestDot()
    {
        Rig rig("classic", seedOpeningWith(10));
        rig.round.start();
        rig.advance(5400);
        QVERIFY(rig.model.keyPress({Qt::Key_Space}));
        QVERIFY(rig.model.isSightInUse());
        const int x = centreOfOldest(rig.rules()).x();
        while (std::abs(rig.model.sight().x() - x) > 3) {
            QVERIFY(rig.model.keyPress({rig.model.sight().x() < x ? Qt::Key_Right : Qt::Key_Left}));
        }
        QVERIFY(rig.model.keyPress({Qt::Key_Space}));
        QVERIFY(rig.model.keyPress({.key = Qt::Key_Space, .isRepeat = true}));
        QCOMPARE(rig.figures(), QStringList({"Score 10", "Accuracy 100%"}));
        QVERIFY(!rig.model.keyPress({Qt::Key_Escape}));
    }

    void theReportDescribesTheFinishedRound()
    {
        Rig rig("sprint", seedOpeningWith(20));
        rig.round.start();
        rig.advance(500);
        rig.model.press({.position = centreOfOldest(rig.rules()) + QPoint(0, -15)});
        rig.hitOldest();
        rig.advance(60'000);

        AimReport& report = *rig.model.report();
        QCOMPARE(report.summary(), "Accuracy 50% · 1 of 2");
        QCOMPARE(report.presses()->rows().at(0), PressRow({{0, -1.5}, false}));
        QCOMPARE(report.sizes()->rows().at(0).hits, 1);
        int escapes = 0;
        for (const SizeRow& size : report.sizes()->rows()) {
            escapes += size.escapes;
        }
        QCOMPARE(escapes, 50); // Those that appeared at 1 to 49 s, and the extra one.
        QCOMPARE(report.habit(), AimReport::Habit::Unknown);
        QCOMPARE(rig.model.verdict(), "");
    }

    void theTipNamesTheHabit_data()
    {
        QTest::addColumn<QPoint>("bias");
        QTest::addColumn<int>("scatter");
        QTest::addColumn<int>("misses");
        QTest::addColumn<int>("smallEscapes");
        QTest::addColumn<QString>("finding");
        QTest::newRow("above") << QPoint(2, -6) << 3 << 0 << 0
                               << "You press above the dots, by 6 px on average.";
        QTest::newRow("below") << QPoint(0, 4) << 3 << 0 << 0
                               << "You press below the dots, by 4 px on average.";
        QTest::newRow("left") << QPoint(-5, 3) << 3 << 0 << 0
                              << "You press left of the dots, by 5 px on average.";
        QTest::newRow("right") << QPoint(5, 0) << 3 << 0 << 0
                               << "You press right of the dots, by 5 px on average.";
        QTest::newRow("chance") << QPoint(4, 0) << 20 << 0 << 0 << "Your aim is well centred.";
        QTest::newRow("too slight") << QPoint(1, 1) << 0 << 0 << 0 << "Your aim is well centred.";
        QTest::newRow("hasty") << QPoint() << 3 << 10 << 0 << "Your misses scatter to all sides.";
        QTest::newRow("small dots") << QPoint() << 3 << 0 << 4 << "Most of the smallest dots got away.";
    }
    void theTipNamesTheHabit()
    {
        QFETCH(QPoint, bias);
        QFETCH(int, scatter);
        QFETCH(int, misses);
        QFETCH(int, smallEscapes);
        Tally tally;
        for (int press = 0; press < 20; ++press) {
            const int error = press % 2 ? scatter : -scatter;
            tally.addHit({.diameter = 80}, {(bias.x() + error) * Pixel, (bias.y() + error) * Pixel});
        }
        while (tally.misses() < misses) {
            tally.addMiss({});
        }
        while (tally.escapes() < smallEscapes) {
            tally.addEscape({.diameter = 25});
        }
        AimReport report;
        report.setTally(tally);
        QTEST(report.finding(), "finding");
    }
};

CORE_SUITE(FallingModelTest)
#include "FallingModelTest.moc"
