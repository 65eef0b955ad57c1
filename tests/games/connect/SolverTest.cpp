#include "NaivePuzzle.h"
#include "puzzles/Levels.h"
#include "rules/puzzle/BreadthSearch.h"
#include "rules/puzzle/Grade.h"
#include "rules/puzzle/PuzzleRules.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::connect;

class SolverTest : public QObject {
    Q_OBJECT

    /// Counts the solutions of just so many moves by trying them all.
    static int solutionsIn(const puzzle::Puzzle& board, const puzzle::Position& position, int moves)
    {
        if (moves == 0 || board.isSolved(position)) {
            return moves == 0 && board.isSolved(position) ? 1 : 0;
        }
        int count = 0;
        puzzle::MoveFinder finder(puzzle::Solver::UsualSteps);
        for (const puzzle::Cells move : finder.movesOf(position).finish()) {
            count += solutionsIn(board, board.after(position, move), moves - 1);
        }
        return count;
    }

    static puzzle::Puzzle anyBoard(int side, int colours, int number, Random& random)
    {
        return puzzle::drawPuzzle(
            {side, side, colours, (number & 1) != 0, (number & 2) != 0, (number & 4) != 0}, random);
    }

private slots:
    void theSolverAgreesWithANaiveOne()
    {
        Random random(13);
        std::map<int, int> boardsByPar;
        for (int board = 0; board < 600; ++board) {
            const puzzle::Puzzle drawn =
                puzzle::drawPuzzle({random.between(3, 4), random.between(2, 4), random.between(2, 4),
                                    (board & 1) != 0, (board & 2) != 0, (board & 4) != 0},
                                   random);
            const std::string text = writeBoard(drawn);
            const puzzle::Solution solution = puzzle::Solver(drawn).solve().finish();
            QVERIFY(solution.verdict != puzzle::Solution::GaveUp);
            QVERIFY2(std::ssize(solution.moves) == testing::naive::parOf(text).value_or(0), text.c_str());
            ++boardsByPar[static_cast<int>(solution.moves.size())];

            puzzle::PuzzleRules rules(drawn);
            for (const puzzle::Cells move : solution.moves) {
                QVERIFY2(rules.apply(toCommand(puzzle::MoveFinder::pathOf(rules.position(), move))),
                         text.c_str());
            }
            QCOMPARE(rules.isOver(), solution.verdict == puzzle::Solution::Solved);
        }
        for (int par = 0; par <= 4; ++par) {
            QCOMPARE_GE(boardsByPar[par], 10);
        }
    }

    void itAgreesWithTheBreadthSearchOnLargerBoards()
    {
        Random random(5);
        int compared = 0;
        for (int number = 0; number < 200; ++number) {
            const puzzle::Puzzle board = anyBoard(5, 3 + number % 3, number, random);
            if (const std::optional<int> par = puzzle::BreadthSearch(board, 200'000).par().finish()) {
                const puzzle::Solution solution = solutionOf(board).finish();
                QCOMPARE(solution.verdict,
                         *par > 0 ? puzzle::Solution::Solved : puzzle::Solution::Impossible);
                QCOMPARE(std::ssize(solution.moves), *par);
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 150);
    }

    void itDecidesAFullBoardThatTheBreadthSearchGivesUpOn()
    {
        const auto full = puzzle::readBoard("grgggr/gyrgpg/yppprb/ppppgr/pbpppr/yyrrbg");
        QVERIFY(solutionOf(full).finish().verdict != puzzle::Solution::GaveUp);
    }

    void withTooFewStepsItClaimsNoProof()
    {
        const auto board = puzzle::readBoard("ybrgyb/grbyrg/bygrby/rgybgr/ybrgyb/ggbbrr");
        const puzzle::Solution whole = solutionOf(board).finish();
        int doubts = 0;
        for (std::int64_t steps = 1; steps < 1'000'000; steps *= 2) {
            const puzzle::Solution part = solutionOf(board, steps).finish();
            doubts += part.verdict == puzzle::Solution::GaveUp ? 1 : 0;
            QVERIFY(part.verdict == puzzle::Solution::GaveUp ||
                    (part.verdict == whole.verdict && part.moves.size() == whole.moves.size()));
        }
        QCOMPARE_GT(doubts, 0);
    }

    void aGroupWithTooManyPathsLeavesParUnproved()
    {
        const auto block = puzzle::readBoard("bgrrrr/gbrrrr/rrrrrr/rrrrrr/rrrrrr/rrrrrr");
        QCOMPARE(solutionOf(block, 100'000).finish().verdict, puzzle::Solution::GaveUp);
    }

    void theGradeCountsEveryShortestSolution()
    {
        Random random(7);
        std::map<bool, int> boardsByGreed;
        for (int number = 0; number < 150; ++number) {
            const puzzle::Puzzle board = anyBoard(4, 3, number, random);
            if (const auto par = static_cast<int>(solutionOf(board).finish().moves.size());
                par > 0 && par < 5) {
                const puzzle::Grade grade = gradeOf(board, par).finish().value();
                QCOMPARE(grade.solutions, solutionsIn(board, board.start, par));
                QCOMPARE(grade.isGreedy, yieldsToGreed(board, par).finish());
                ++boardsByGreed[grade.isGreedy];
            }
        }
        QVERIFY(boardsByGreed[true] >= 10 && boardsByGreed[false] >= 10);
    }
};

CORE_SUITE(SolverTest)
#include "SolverTest.moc"
