#include "board/ConnectModel.h"
#include "Boards.h"
#include "ConnectPlugin.h"
#include "core/Replay.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

template <Board (*board)()>
class PluginWith : public ConnectPlugin {
public:
    std::unique_ptr<Rules> createRules(const QString& mode, Seed seed) const override
    {
        return std::make_unique<ConnectRules>(mode == "timed" ? TimedLimits : MovesLimits, seed, board());
    }
};

Pointer at(Cell cell)
{
    return {.position = centreOf(cell)};
}

/// A started round on a known board.
template <Board (*board)() = sampleBoard>
struct Rig : testing::ModelRig<PluginWith<board>, ConnectModel> {
    explicit Rig(const QString& mode = "moves", Seed seed = 1)
        : testing::ModelRig<PluginWith<board>, ConnectModel>(mode, seed)
    {
        QObject::connect(&this->model, &GameModel::sounded, [this](const Cue& cue) { cues.push_back(cue); });
        this->round.start();
    }

    void draw(const Path& path)
    {
        this->model.press(at(path.front()));
        for (const Cell cell : path) {
            this->model.move(at(cell));
        }
    }

    void play(const Path& path)
    {
        draw(path);
        this->model.release(at(path.back()));
    }

    void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            QVERIFY(this->model.keyPress({.key = key}));
        }
    }

    void watch(std::vector<TimedCommand> commands)
    {
        this->round.reset(1, std::make_unique<ReplayBot>(std::move(commands)));
        this->round.start();
    }

    Path path() { return this->model.chain()->path(); }
    const ConnectRules& rules() { return static_cast<const ConnectRules&>(this->round.rules()); }

    bool showsTheRules()
    {
        const Grid<Colour>& colours = rules().board().colours();
        return this->model.colours() == QList<int>(colours.begin(), colours.end());
    }

    std::vector<Cue> cues;
};

} // namespace

class ConnectModelTest : public QObject {
    Q_OBJECT

private slots:
    void cellsAre88ApartInsideAMarginOf36()
    {
        QCOMPARE(centreOf(0), QPointF(80, 80));
        QCOMPARE(centreOf(8), QPointF(256, 168));
        QCOMPARE(cellUnder({36, 36}), 0);
        QCOMPARE(cellUnder({563, 563}), 35);
        QVERIFY(!cellUnder({35, 90}));
        QVERIFY(!cellUnder({90, 564}));
    }

    void thereAreNoDotsBeforeStart()
    {
        testing::ModelRig<ConnectPlugin, ConnectModel> rig("timed");
        QCOMPARE(rig.model.dots()->rowCount(), 0);
        QVERIFY(rig.model.colours().isEmpty());
        rig.round.start();
        QCOMPARE(rig.model.dots()->rowCount(), 36);
        rig.round.reset(2);
        QVERIFY(!rig.model.isDealt());
    }

    void oneMoveAcrossThreeCellsLinksThemAll()
    {
        Rig rig;
        rig.model.press(at(0));
        rig.model.move(at(3));
        QCOMPARE(rig.path(), Path({0, 1, 2, 3}));
        rig.model.move(at(1));
        QCOMPARE(rig.path(), Path({0, 1}));
        rig.model.release(at(2));
        QCOMPARE(rig.rules().score(), 3);
        QCOMPARE(rig.model.figures()->figures(), QList<Figure>({{"Score", "3"}, {"Moves left", "29"}}));
    }

    void aCornerCutCloselyStillLinks()
    {
        Rig rig;
        rig.model.press(at(6));
        rig.model.move(at(7));
        rig.model.move({.position = centreOf(14) + QPointF(4, 0)});
        QCOMPARE(rig.path(), Path({6, 7, 8, 14}));
    }

    void aTremblingHandKeepsItsLink()
    {
        Rig rig;
        rig.draw({0, 1});
        rig.cues.clear();
        for (const double x : {134, 130, 134, 130}) {
            rig.model.move({.position = {x, 90}});
        }
        QCOMPARE(rig.path(), Path({0, 1}));
        QVERIFY(rig.cues.empty());
    }

    void oneDotUsesNoMove()
    {
        Rig rig;
        rig.play({0});
        rig.play({0, 6});
        rig.play({0, 1, 0});
        QCOMPARE(rig.rules().movesLeft(), 30);
        QVERIFY(rig.path().empty());
    }

    void aDragSurvivesLeavingTheField()
    {
        Rig rig;
        rig.draw({0, 1});
        rig.model.move({.position = {174, -400}});
        rig.model.move({.position = {258, -400}});
        rig.model.move(at(2));
        rig.model.release({.position = {258, -900}});
        QCOMPARE(rig.rules().score(), 3);
    }

    void aLoopCannotGrowButCanBeBacktracked()
    {
        Rig rig;
        rig.draw(BlueSquare);
        rig.model.move(at(6));
        QCOMPARE(rig.path(), BlueSquare);
        QVERIFY(rig.model.chain()->isClosed());
        rig.model.move(at(7));
        rig.model.move(at(13));
        QVERIFY(!rig.model.chain()->isClosed());
        rig.model.release(at(13));
        QCOMPARE(rig.rules().score(), 4);
    }

    void aLoopFlashesWithAChord()
    {
        Rig rig;
        const QSignalSpy flashes(&rig.model, &GameModel::flashed);
        const QSignalSpy bursts(&rig.model, &ConnectModel::dotCleared);
        const QSignalSpy points(&rig.model, &ConnectModel::scored);
        rig.play(BlueSquare);
        QCOMPARE(flashes.size(), 1);
        QCOMPARE(flashes[0][0], int{Blue});
        QCOMPARE(bursts.size(), 7);
        QCOMPARE(points.at(0), QVariantList({centreOf(7), 14}));
        const auto isChord = [](const Cue& cue) {
            return std::ranges::equal(cue, std::array{523, 659, 784, 1047}, {},
                                      [](const Tone& tone) { return qRound(tone.hertz); });
        };
        QCOMPARE(std::ranges::count_if(rig.cues, isChord), 1);
    }

    void linksClimbTheScaleAndBacktracksStepDown()
    {
        Rig rig;
        rig.draw({0, 1, 2, 3, 2});
        QList<int> notes;
        for (const Cue& cue : rig.cues) {
            notes.append(qRound(cue.front().hertz));
        }
        QCOMPARE(notes, QList<int>({262, 294, 330, 392, 330}));
    }

    void releasingAfterTimeIsUpScoresNothing_data()
    {
        QTest::addColumn<bool>("noticed");
        QTest::newRow("the round has noticed") << true;
        QTest::newRow("the release comes first") << false;
    }
    void releasingAfterTimeIsUpScoresNothing()
    {
        QFETCH(bool, noticed);
        Rig rig("timed");
        rig.draw({0, 1, 2});
        rig.time.advance(60'000);
        if (noticed) {
            rig.round.sync();
            QVERIFY(rig.path().empty());
        }
        rig.model.release(at(2));
        QCOMPARE(rig.round.phase(), Round::Over);
        QVERIFY(!rig.rules().outcome().score);
        QCOMPARE(rig.model.verdict(), "No dots linked");
    }

    void aSecondFingerIsIgnored()
    {
        Rig rig;
        rig.draw({0, 1});
        rig.model.press({.id = 1, .position = centreOf(7), .othersDown = 1});
        rig.model.move({.id = 1, .position = centreOf(2)});
        rig.model.release({.id = 1, .position = centreOf(2)});
        QCOMPARE(rig.path(), Path({0, 1}));
        rig.model.release(at(1));
        QCOMPARE(rig.rules().score(), 2);
    }

    void theFingerThatMovesPlaysWhicheverCameFirst()
    {
        for (const bool thumbFirst : {true, false}) {
            Rig rig;
            QList<Pointer> fingers{{.id = 1, .position = centreOf(20)}, at(0)};
            rig.model.press(thumbFirst ? fingers.takeFirst() : fingers.takeLast());
            rig.model.press(fingers.first());
            rig.model.move({.id = 1, .position = centreOf(20) + QPointF(5, 5)});
            rig.model.move(at(1));
            rig.model.release(at(1));
            QCOMPARE(rig.rules().score(), 2);
        }
    }

    void aCancelOrAPauseDropsThePath()
    {
        Rig rig;
        rig.draw({0, 1});
        rig.model.cancel();
        rig.model.release(at(2));
        rig.draw({0, 1});
        rig.round.pause();
        rig.round.resume();
        rig.model.release(at(2));
        QVERIFY(rig.path().empty());
        QVERIFY(!rig.model.isDragging());
        QCOMPARE(rig.rules().moves(), 0);
    }

    void theKeyboardPlays()
    {
        Rig rig;
        rig.type({Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Space, Qt::Key_Up});
        QCOMPARE(rig.model.cursor(), 6);
        rig.type({Qt::Key_Right, Qt::Key_Right, Qt::Key_Backspace});
        QCOMPARE(rig.path(), Path({6, 7}));
        QCOMPARE(rig.model.cursor(), 7);
        rig.model.keyPress({.key = Qt::Key_Space, .isRepeat = true});
        rig.type({Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up, Qt::Key_Space});
        QCOMPARE(rig.rules().score(), 14);
        QVERIFY(!rig.model.keyPress({.key = Qt::Key_Escape}));
    }

    void aMoveChangesRowsAndResetsNothing()
    {
        Rig rig;
        DotList* dots = rig.model.dots();
        const QAbstractItemModelTester tester(dots);
        const QPersistentModelIndex falling =
            dots->match(dots->index(0), DotList::DotIdRole, 1, 1, Qt::MatchExactly).at(0);
        const QSignalSpy removed(dots, &DotList::rowsRemoved);
        const QSignalSpy moved(dots, &DotList::dataChanged);
        rig.play({7, 13});
        QCOMPARE(falling.data(DotList::RowRole), 2);
        QCOMPARE(removed.size(), 2);
        QCOMPARE(moved.size(), 1);
        QCOMPARE(dots->index(35).data(DotList::EntryRowRole), -2.5);
        QVERIFY(rig.showsTheRules());
    }

    void aBoardWithNoMoveReshuffles()
    {
        Rig<nearlyStuckBoard> rig("moves", stuckSeed());
        const QSignalSpy notices(&rig.model, &ConnectModel::reshuffled);
        const QSignalSpy removed(rig.model.dots(), &DotList::rowsRemoved);
        rig.play({0, 1});
        QCOMPARE(notices.size(), 1);
        QCOMPARE(removed.size(), 2);
        QVERIFY(rig.model.isShuffled());
        QVERIFY(rig.showsTheRules());
        QVERIFY(rig.rules().board().hasMove());
    }

    void aWatchedMoveShowsItsPathFirst()
    {
        Rig rig;
        rig.watch({{500, toCommand(BlueSquare)}});
        Path drawn;
        QObject::connect(rig.model.chain(), &Chain::linked, [&](int cell) { drawn.push_back(cell); });
        rig.advance(500);
        QVERIFY(!rig.showsTheRules());
        QTRY_VERIFY(rig.showsTheRules());
        QCOMPARE(drawn, BlueSquare);
        QVERIFY(rig.path().empty());
    }

    void watchingNeverFallsBehind()
    {
        Rig rig;
        rig.watch({{1, toCommand({0, 1})}, {2, toCommand(GreenRing)}});
        const QSignalSpy points(&rig.model, &ConnectModel::scored);
        rig.advance(10);
        QCOMPARE(points.size(), 1);
        rig.round.pause();
        QCOMPARE(points.size(), 2);
        QVERIFY(rig.showsTheRules());
    }

    void loadingShowsAnyState()
    {
        Rig rig;
        rig.watch({{1, toCommand(GreenRing)}});
        rig.advance(1);
        const QSignalSpy points(&rig.model, &ConnectModel::scored);
        rig.model.load();
        rig.round.pause();
        QVERIFY(rig.showsTheRules());
        QVERIFY(rig.path().empty());
        QVERIFY(points.isEmpty());
    }

    void theSummaryTellsTheRound()
    {
        Rig rig;
        rig.play({0, 1, 2});
        rig.play({7, 8});
        rig.round.finish();
        QCOMPARE(rig.model.summary()->figures()->figures(), QList<Figure>({{"Dots cleared", "5"},
                                                                           {"Loops", "0"},
                                                                           {"Moves", "2"},
                                                                           {"Points per move", "2.5"},
                                                                           {"Best move", "3"},
                                                                           {"Reshuffles", "0"}}));
        QCOMPARE(rig.model.summary()->moves()->content().points.last().reading, "Move 2: 2");
    }

    void aLongRoundChartsItsLatestMoves()
    {
        testing::ModelRig<ConnectPlugin, ConnectModel> rig("endless");
        rig.round.reset(1, botFactory(rig.plugin, "endless", "greedy")(1));
        rig.round.start();
        rig.advance(120'000);
        rig.round.finish();
        QCOMPARE(rig.model.summary()->moves()->points()->count(), 60);
        QCOMPARE(rig.model.summary()->moves()->end(),
                 QString("Move %1").arg(rig.round.rules().outcome().figures.at("moves")));
    }
};

CORE_SUITE(ConnectModelTest)
#include "ConnectModelTest.moc"
