#include "rules/puzzle/PuzzleRules.h"
#include "rules/Strategies.h"
#include "rules/puzzle/Generator.h"
#include "rules/puzzle/Solver.h"
#include "support/Suite.h"

#include <set>

using namespace dotcade;
using namespace dotcade::connect;

class PuzzleRulesTest : public QObject {
    Q_OBJECT

    /// Each cell is its row and its column from 1, as two digits.
    static bool link(puzzle::PuzzleRules& rules, const std::vector<int>& cells)
    {
        Path path;
        for (const int cell : cells) {
            path.push_back(cellAt(cell / 10 - 1, cell % 10 - 1));
        }
        return rules.apply(toCommand(path));
    }

    static QString textOf(const puzzle::PuzzleRules& rules)
    {
        puzzle::Puzzle now = rules.puzzle();
        now.start = rules.position();
        return QString::fromStdString(writeBoard(now));
    }

private slots:
    void movesAreTheSameWhereverThePausesFall()
    {
        const puzzle::Position block = puzzle::readBoard("rrrr/rrrr/rrrr/rrrr").start;
        std::set<puzzle::Cells> expected;
        for (const Path& path : distinctMoves(boardOf(block))) {
            expected.insert(coach::bitsOf(boardOf(block).clearingOf(path).cells));
        }
        for (const std::int64_t steps : {100'000, 101'001, 102'400}) {
            puzzle::MoveFinder finder(steps);
            Job<std::vector<puzzle::Cells>> moves = finder.movesOf(block);
            QVERIFY(!moves.step());
            QVERIFY(std::ranges::equal(moves.finish(), expected));
            // It takes a step for each path in each direction, and for each single dot.
            QCOMPARE(steps - finder.stepsLeft(), 28'512);
        }
    }

    void theSolverSaysHowFarToGoBack()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("r./b./br/yy"));
        QCOMPARE(puzzle::Solver(rules.puzzle()).solve(rules.line()).finish().takeBack, 0);
        puzzle::PuzzleRules lost(puzzle::readBoard("rrr/bbg/yyg"));
        QVERIFY(link(lost, {11, 12}) && link(lost, {21, 22}));
        const puzzle::Solution solution = puzzle::Solver(lost.puzzle()).solve(lost.line()).finish();
        QCOMPARE(solution.takeBack, 2);
        QCOMPARE(solution.moves.size(), 4);
    }

    void aLoopClearsItsColour()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("rr.r/rrbb"));
        QVERIFY(link(rules, {11, 12, 22, 21, 11}));
        QCOMPARE(textOf(rules), "..../..bb");
    }

    void thingsFallPastAGapThatNoPathCrosses()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("b./#./br/rr"));
        QVERIFY(!link(rules, {11, 21, 31}));
        QVERIFY(link(rules, {41, 42, 32}));
        QCOMPARE(textOf(rules), "../#./b./b.");
    }

    void anAnchorLeavesAtTheBottom()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("g./@@/rb/rb"));
        QVERIFY(!link(rules, {21, 22}));
        QVERIFY(link(rules, {31, 41}));
        QCOMPARE(textOf(rules), "../.@/.b/gb");
        QVERIFY(!rules.outcome().score);
        QVERIFY(link(rules, {32, 42}));
        QCOMPARE(rules.outcome().score, 2);
    }

    void iceStaysInItsCell()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("bb/Gb/rr"));
        QVERIFY(link(rules, {31, 32}));
        QCOMPARE(textOf(rules), "../Bb/gb");
        QVERIFY(link(rules, {21, 22}));
        QVERIFY(rules.isOver());
    }

    void undoAndRestartCostNothing()
    {
        puzzle::PuzzleRules rules(puzzle::readBoard("rr/bb/gg"));
        QVERIFY(!rules.apply(puzzle::undoCommand()) && !rules.apply(puzzle::restartCommand()));
        QVERIFY(link(rules, {11, 12}) && link(rules, {31, 32}));
        QVERIFY(rules.apply(puzzle::restartCommand()));
        QCOMPARE(textOf(rules), "rr/bb/gg");
        QCOMPARE(rules.moves(), 0);
        QVERIFY(rules.apply(puzzle::undoCommand()));
        QCOMPARE(textOf(rules), "../../bb");
        QVERIFY(link(rules, {31, 32}));
        QCOMPARE(rules.outcome().score, 3);
    }

    void aPlainLossIsNamed()
    {
        const auto lossAfter = [](const char* board, const std::vector<int>& cells) {
            puzzle::PuzzleRules rules(puzzle::readBoard(board));
            link(rules, cells);
            const auto loss = rules.puzzle().plainLoss(rules.position());
            return loss && !rules.isOver() ? static_cast<int>(loss->kind) : -1;
        };
        QCOMPARE(lossAfter("rrr/bbb", {11, 12}), puzzle::Loss::LoneDot);
        QCOMPARE(lossAfter("rb/br/gg", {31, 32}), puzzle::Loss::NoMove);
        QCOMPARE(lossAfter("Bb/rr", {21, 22}), puzzle::Loss::UnreachableIce);
        QCOMPARE(lossAfter("rrr/bbb", {11, 12, 13}), -1);
    }

    void aFaultyBoardIsRefusedByName_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "nothing to solve";
        QTest::newRow("rr/b") << "differ in length";
        QTest::newRow("rx") << "only the letters";
        QTest::newRow("rrrrrrr") << "at most 6 by 6";
        QTest::newRow("r/r/r/r/r/r/r") << "at most 6 by 6";
        QTest::newRow("rr/..") << "not at rest";
        QTest::newRow("rr/@b") << "not at rest";
    }
    void aFaultyBoardIsRefusedByName()
    {
        QFETCH(QString, cause);
        QString message;
        try {
            puzzle::readBoard(QTest::currentDataTag());
        } catch (const std::invalid_argument& error) {
            message = error.what();
        }
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void aMadeLevelHasItsParAndLivesInItsId()
    {
        for (int difficulty = 0; difficulty < puzzle::DifficultyCount; ++difficulty) {
            for (Seed seed = 0; seed < 3; ++seed) {
                const puzzle::Level level = puzzle::makeLevel(difficulty, seed).finish();
                QCOMPARE(std::ssize(puzzle::Solver(level.puzzle).solve().finish().moves), level.par);
                QCOMPARE_GE(level.par, 3 + 2 * difficulty);
                QVERIFY(puzzle::levelIn(idOf(level)) == level);
                QVERIFY(!puzzle::levelIn(idOf(level) + '0'));
            }
        }
    }

    /// The puzzle of the day must be the same for everybody, and its codes must replay.
    void madeLevelsAreTheSameOnEveryMachine()
    {
        const char* id = "x5xme20xzm20pnl209gn20ytt10";
        QCOMPARE(idOf(puzzle::makeLevel(1, 2030).finish()).c_str(), id);
        QCOMPARE(writeBoard(puzzle::levelIn(id).value().puzzle).c_str(), "b...r/gb.br/gbgyr/ggrbr/bgryb");
    }
};

CORE_SUITE(PuzzleRulesTest)
#include "PuzzleRulesTest.moc"
