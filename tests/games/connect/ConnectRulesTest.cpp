#include "Boards.h"
#include "core/Replay.h"
#include "rules/PacedBot.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::connect;

namespace {

void playGreedily(ConnectRules& rules)
{
    Random ties(1);
    QVERIFY(rules.apply(toCommand(greedyMove(rules.board(), {}, ties))));
}

double meanDotsCleared(Strategy strategy)
{
    constexpr int Rounds = 200;
    int dots = 0;
    for (Seed seed = 0; seed < Rounds; ++seed) {
        ConnectRules rules(MovesLimits, seed);
        PacedBot bot(strategy, ~seed);
        std::vector<TimedCommand> played;
        playUntil(rules, bot, 600'000, played);
        dots += rules.dotsCleared();
    }
    return static_cast<double>(dots) / Rounds;
}

} // namespace

class ConnectRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveIsAStartAndDirections()
    {
        const Command command{.args = {7, 1, 2, 3, 0}};
        QCOMPARE(toCommand(BlueSquare), command);
        QCOMPARE(toPath(command), BlueSquare);
    }

    void movesScore_data()
    {
        QTest::addColumn<Path>("path");
        QTest::addColumn<int>("dots");
        QTest::addColumn<int>("points");
        QTest::addColumn<int>("loops");
        QTest::newRow("pair") << Path{0, 1} << 2 << 2 << 0;
        QTest::newRow("line") << Path{3, 2, 1, 0} << 4 << 4 << 0;
        QTest::newRow("open square") << Path{7, 8, 14, 13} << 4 << 4 << 0;
        QTest::newRow("square") << BlueSquare << 7 << 14 << 1;
        QTest::newRow("square with a tail") << Path{6, 7, 8, 14, 13, 7} << 7 << 14 << 1;
        QTest::newRow("ring") << GreenRing << 8 << 16 << 1;
    }
    void movesScore()
    {
        QFETCH(Path, path);
        QFETCH(int, dots);
        QFETCH(int, points);
        QFETCH(int, loops);
        ConnectRules rules(EndlessLimits, 1, sampleBoard());
        QVERIFY(!rules.outcome().score);
        QVERIFY(rules.apply(toCommand(path)));
        const Outcome expected{
            .score = points,
            .figures = {{"dotsCleared", dots}, {"loops", loops}, {"moves", 1}, {"reshuffles", 0}}};
        QCOMPARE(rules.outcome(), expected);
    }

    void illegalCommandsChangeNothing_data()
    {
        QTest::addColumn<Command>("command");
        QTest::newRow("no cell") << Command{};
        QTest::newRow("one dot") << Command{.args = {0}};
        QTest::newRow("unknown verb") << Command{.verb = 2, .args = {0, 1}};
        QTest::newRow("hint with arguments") << Command{.verb = 1, .args = {0, 1}};
        QTest::newRow("before the grid") << Command{.args = {-1, 1}};
        QTest::newRow("after the grid") << Command{.args = {36, 0}};
        QTest::newRow("direction too high") << Command{.args = {0, 5}};
        QTest::newRow("negative direction") << Command{.args = {1, -1}};
        QTest::newRow("two colours") << Command{.args = {0, 2}};
        QTest::newRow("around the edge") << Command{.args = {5, 1}};
        QTest::newRow("there and back") << Command{.args = {0, 1, 3}};
        QTest::newRow("on after a loop") << Command{.args = {7, 1, 2, 3, 0, 3}};
    }
    void illegalCommandsChangeNothing()
    {
        QFETCH(Command, command);
        ConnectRules rules(MovesLimits, 1, sampleBoard());
        const auto before = rules.snapshot();
        QVERIFY(!rules.apply(command));
        QCOMPARE(rules.snapshot(), before);
        QVERIFY(rules.takeEvents().empty());
    }

    void diagonalsAreNotNeighbours() { QVERIFY(!sampleBoard().isMove({7, 14})); }

    void dotsFallAndKeepTheirIds()
    {
        ConnectRules rules(EndlessLimits, 1, sampleBoard());
        const Grid<Dot> before = rules.dots();
        QVERIFY(rules.apply(toCommand({7, 13})));
        const Grid<Dot> after = rules.dots();
        QCOMPARE(after[13], before[1]);
        QCOMPARE(after[7].id, 36);
        QCOMPARE(after[1].id, 37);
        for (Cell cell = 0; cell < CellCount; ++cell) {
            QCOMPARE(after[cell] == before[cell], cell != 1 && cell != 7 && cell != 13);
        }
    }

    void anEnclosedDotStays()
    {
        ConnectRules rules(EndlessLimits, 1, sampleBoard());
        const Dot enclosed = rules.dots()[28];
        QVERIFY(rules.apply(toCommand(GreenRing)));
        QCOMPARE(rules.dots()[34], enclosed);
    }

    void onlyALoopKeepsItsColourOutOfTheRefill()
    {
        std::bitset<ColourCount> afterLoop;
        std::bitset<ColourCount> afterPair;
        for (Seed seed = 0; seed < 100; ++seed) {
            ConnectRules loop(EndlessLimits, seed, sampleBoard());
            QVERIFY(loop.apply(toCommand(BlueSquare)));
            QVERIFY(loop.board().cellsOf(Blue).none());
            afterLoop.set(loop.board()[1]);
            ConnectRules pair(EndlessLimits, seed, sampleBoard());
            QVERIFY(pair.apply(toCommand({0, 1})));
            afterPair.set(pair.board()[1]);
        }
        QCOMPARE(afterLoop.count(), 4U);
        QVERIFY(afterPair.all());
    }

    void aBoardWithoutAMoveReshufflesForFree()
    {
        ConnectRules rules(MovesLimits, stuckSeed(), nearlyStuckBoard());
        const Grid<Dot> before = rules.dots();
        QVERIFY(rules.apply(toCommand({0, 1})));
        QCOMPARE(rules.reshuffles(), 1);
        QVERIFY(rules.board().hasMove());
        QCOMPARE(rules.movesLeft(), 29);
        QCOMPARE(rules.score(), 2);
        for (Cell cell = 2; cell < CellCount; ++cell) {
            QCOMPARE(std::ranges::count(rules.dots(), before[cell]), 1);
        }
    }

    void theLastMoveNeedsNoReshuffle()
    {
        ConnectRules rules({.moves = 1}, stuckSeed(), nearlyStuckBoard());
        QVERIFY(rules.apply(toCommand({0, 1})));
        QCOMPARE(rules.reshuffles(), 0);
    }

    void everyRoundStartsWithAMove()
    {
        // Deals without one are rare, so first find a seed that would give one.
        for (Seed seed = 0; seed < 20'000'000; ++seed) {
            Random random(seed);
            Grid<int> colours{};
            Cell cell = 0;
            for (; cell < CellCount; ++cell) {
                colours[cell] = random.below(ColourCount);
                if ((columnOf(cell) > 0 && colours[cell] == colours[cell - 1]) ||
                    (rowOf(cell) > 0 && colours[cell] == colours[cell - Side])) {
                    break;
                }
            }
            if (cell == CellCount) {
                QVERIFY(ConnectRules(TimedLimits, seed).board().hasMove());
                return;
            }
        }
        QFAIL("No seed dealt a board without a move");
    }

    void timedEndsAfterSixtySeconds()
    {
        ConnectRules rules(TimedLimits, 1, sampleBoard());
        rules.advanceTo(59'999);
        QVERIFY(rules.apply(toCommand(GreenRing)));
        rules.advanceTo(60'000);
        QVERIFY(rules.isOver());
        Random ties(1);
        QVERIFY(!rules.apply(toCommand(greedyMove(rules.board(), {}, ties))));
        QCOMPARE(rules.score(), 16);
    }

    void movesEndsAfterThirtyMoves()
    {
        ConnectRules rules(MovesLimits, 1);
        rules.advanceTo(3'600'000);
        for (int left = 30; left > 0; --left) {
            QCOMPARE(rules.movesLeft(), left);
            playGreedily(rules);
        }
        QVERIFY(rules.isOver());
    }

    void endlessGoesOn()
    {
        ConnectRules rules(EndlessLimits, 1);
        rules.advanceTo(3'600'000);
        for (int move = 0; move < 100; ++move) {
            playGreedily(rules);
        }
        QVERIFY(!rules.isOver());
    }

    void greedyTakesTheBestLoopOrElseTheLongestPath()
    {
        Random ties(1);
        QCOMPARE(sampleBoard().clearingOf(greedyMove(sampleBoard(), {}, ties)).points(), 16);
        const Board branching = boardOf("RRRRRB"
                                        "GYRBPG"
                                        "PBRGYP"
                                        "YGRPBR"
                                        "BPBRGY"
                                        "BRGYPB");
        QCOMPARE(greedyMove(branching, {}, ties).size(), 6U);
    }

    void movesThatClearTheSameCountOnce() { QCOMPARE(distinctMoves(nearlyStuckBoard()).size(), 1U); }

    void botsReachTheKnownMeans()
    {

        const double random = meanDotsCleared(randomMove);
        const double greedy = meanDotsCleared(greedyMove);
        QVERIFY2(std::abs(random - 69) < 1.5, qPrintable(QString::number(random)));
        QVERIFY2(std::abs(greedy - 118) < 5, qPrintable(QString::number(greedy)));
    }

    void aRecordReplays()
    {
        ConnectRules rules(TimedLimits, 7);
        PacedBot bot(greedyMove, 3);
        RoundRecord record{.game = "connect", .mode = "timed", .seed = 7, .elapsed = 60'000};
        playUntil(rules, bot, record.elapsed, record.commands);
        QVERIFY(rules.moves() > 35 && rules.moves() < 60);

        ConnectRules again(TimedLimits, 7);
        QVERIFY(replay(again, decodeRecord(encode(record))));
        QCOMPARE(again.snapshot(), rules.snapshot());
    }
};

CORE_SUITE(ConnectRulesTest)
#include "ConnectRulesTest.moc"
