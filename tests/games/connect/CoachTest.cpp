#include "rules/coach/Coach.h"
#include "Boards.h"
#include "kit/Property.h"
#include "rules/PacedBot.h"
#include "rules/coach/Moves.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

using namespace dotcade;
using namespace dotcade::connect;
using namespace dotcade::connect::coach;
using namespace dotcade::testing;

namespace {

using MoveSet = std::multiset<std::pair<Cells, int>>;

/// With as few as three colours, for large groups and odd loops.
Board anyBoard()
{
    Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Seed>()));
    const int colours = anyBetween(3, ColourCount);
    Grid<Colour> cells{};
    std::ranges::generate(cells, [&] { return static_cast<Colour>(random.below(colours)); });
    return Board(cells);
}

/// By trying every path under the real rules. A group holds a loop if a loop can be drawn from its cells.
MoveSet bruteForceMoves(const Board& board)
{
    const std::function<bool(Path)> reachesLoop = [&](const Path& path) {
        return isLoop(path) || std::ranges::any_of(Directions, [&](Direction direction) {
                   Path longer = path;
                   longer.push_back(neighbour(path.back(), direction).value_or(-1));
                   return board.canExtend(path, longer.back()) && reachesLoop(longer);
               });
    };
    MoveSet moves;
    for (const Path& path : distinctMoves(board)) {
        if (isLoop(path) || !reachesLoop({path.front()})) {
            const Move move = moveOf(board, path);
            moves.emplace(move.cleared, move.loopColour);
        }
    }
    return moves;
}

std::vector<Move> movesOf(const Board& board)
{
    std::vector<Move> moves;
    findMoves(Position::of(board), Scope::All, moves);
    return moves;
}

Clearing adviceOn(const Board& board, std::optional<int> movesLeft)
{
    return board.clearingOf(bestMove(board, movesLeft).finish());
}

/// Clearing the two reds drops two blues beside two more. The three greens are the longest path.
Board setUpBoard()
{
    return boardOf("GGGBPB"
                   "BYPYRG"
                   "BPBGBP"
                   "RBYPYB"
                   "RBPBGY"
                   "YGBYPB");
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void theMoveGeneratorAgreesWithBruteForce()
    {
        checkProperty([] {
            const Board board = anyBoard();
            MoveSet found;
            for (const Move& move : movesOf(board)) {
                found.emplace(move.cleared, move.loopColour);
                RC_ASSERT(board.isMove(pathOf(move)));
                RC_ASSERT(moveOf(board, pathOf(move)) == move);
            }
            RC_ASSERT(found == bruteForceMoves(board));
        });
    }

    void dotsFallAsTheRulesSay()
    {
        checkProperty([] {
            const Board board = anyBoard();
            for (const Move& move : movesOf(board)) {
                Board real = board;
                Random random(1);
                real.clear(board.clearingOf(pathOf(move)), random);
                const Position left = Position::of(board).after(move);
                const Position refilled = left.refilled({2});
                RC_ASSERT(std::popcount(left.occupied()) == CellCount - move.dots());
                RC_ASSERT(refilled.occupied() == WholeBoard);
                RC_ASSERT((move.isLoop() ? refilled.colours[move.loopColour] : 0) == 0U);
                for (int colour = 0; colour < ColourCount; ++colour) {
                    RC_ASSERT((Position::of(real).colours[colour] & left.occupied()) == left.colours[colour]);
                }
            }
        });
    }

    void theSameBoardUnderTwoSeedsGetsTheSameAdvice()
    {
        Random random(4);
        for (int count = 0; count < 10; ++count) {
            const Board board = Board::deal(random);
            const ConnectRules one(MovesLimits, 1, board);
            const ConnectRules other(MovesLimits, 2, board);
            QVERIFY(PacedBot(coachMove, 3).takeTurn(one) == PacedBot(coachMove, 4).takeTurn(other));
        }
    }

    void itTakesALargeLoop()
    {
        const Board board = boardOf("BBGBPB"
                                    "BBPYRG"
                                    "PRBGBP"
                                    "RBYPYB"
                                    "YPBRGY"
                                    "BRGBPB");
        for (const int movesLeft : {1, 2, 30}) {
            QCOMPARE(adviceOn(board, movesLeft).points(), 28);
        }
    }

    void itSetsUpASquareUnlessTheMoveIsTheLast()
    {
        QCOMPARE(adviceOn(setUpBoard(), 1).dots(), 3);
        for (const std::optional<int> movesLeft :
             {std::optional(2), std::optional(30), std::optional<int>()}) {
            QCOMPARE(adviceOn(setUpBoard(), movesLeft).colour, Red);
        }
    }

    void itCopesWithOneColourAndWithOneMove()
    {
        QCOMPARE(bestMove(Board(), 30).finish().size(), 5U);
        QCOMPARE(adviceOn(nearlyStuckBoard(), 30).cells, CellSet(0b11));
    }

    void itsOwnMoveIsNoMistakeHoweverItIsDrawn()
    {
        Path path = bestMove(setUpBoard(), 20).finish();
        std::ranges::reverse(path);
        QCOMPARE(judge(setUpBoard(), 20, path).finish().loss, 0);
    }

    void theLastMoveIsJudgedExactly()
    {
        const Judgement judgement = judge(sampleBoard(), 1, {0, 1, 2}).finish();
        QCOMPARE(judgement.loss, sampleBoard().clearingOf(judgement.best).points() - 3);
        QVERIFY(judgement.isMistake());
    }

    void mirroredMovesAreWithinTheNoise()
    {
        const Board board = boardOf("RGYYGR"
                                    "RBPPBR"
                                    "GYRRYG"
                                    "PBGGBP"
                                    "YRPPRY"
                                    "BGYYGB");
        const Judgement left = judge(board, 20, {0, 6}).finish();
        const Judgement right = judge(board, 20, {5, 11}).finish();
        QVERIFY(std::abs(left.loss - right.loss) < left.noise + right.noise);
    }

    /// Greedy play clears about 118. The full figure is a benchmark's job.
    void itClearsTwiceAsMuchAsGreedyPlay()
    {
        int dots = 0;
        for (Seed seed = 0; seed < 8; ++seed) {
            ConnectRules rules(MovesLimits, seed);
            PacedBot bot(coachMove, 0);
            std::vector<TimedCommand> moves;
            playUntil(rules, bot, RoundRecord::MaxElapsed, moves);
            dots += rules.dotsCleared();
        }
        QVERIFY2(dots / 8 > 2 * 118, qPrintable(QString::number(dots / 8)));
    }

    void theTrainerRepeatsFromASeed()
    {
        const QTemporaryDir folder;
        const auto train = [&](const QString& seed) {
            QProcess::execute(QCoreApplication::applicationDirPath() + "/coach_trainer",
                              {seed, "2000", folder.filePath("out")});
            return readFile(folder.filePath("out"));
        };
        const QByteArray weights = train("1");
        QCOMPARE(weights.size(),
                 readFile(QFINDTESTDATA("../../../games/connect/trainer/weights.bin")).size());
        QVERIFY(train("1") == weights);
        QVERIFY(train("2") != weights);
    }
};

CORE_SUITE(CoachTest)
#include "CoachTest.moc"
