#include "Boards.h"
#include "rules/Review.h"
#include "rules/Strategies.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::connect;

namespace {

/// The stuck pattern, with other dots on its lowest rows.
Board boardEndingIn(const std::string& rows)
{
    return boardOf(std::string("RBGYPBGYPBRGPBRGYPRGYPBRYPBRGYBRGYPB").substr(0, CellCount - rows.size()) +
                   rows);
}

bool canLoop(const Board& board, Colour colour)
{
    return std::ranges::any_of(distinctMoves(board), [&](const Path& path) {
        return isLoop(path) && board[path.front()] == colour;
    });
}

std::vector<Decision> decisionsOf(Strategy strategy, Limits limits, Seed seed, int count)
{
    ConnectRules rules(limits, seed);
    Random random(seed);
    while (rules.moves() < count) {
        rules.apply(toCommand(strategy(rules.board(), rules.movesLeft(), random)));
    }
    return rules.decisions();
}

} // namespace

class AssessmentTest : public QObject {
    Q_OBJECT

private slots:
    void aHintUsesNoMoveAndIsNoScore()
    {
        ConnectRules rules(MovesLimits, 1, sampleBoard());
        const auto before = rules.snapshot();
        QVERIFY(!rules.outcome().assisted);
        QVERIFY(rules.apply(hintCommand()));
        QCOMPARE(rules.snapshot(), before);
        QVERIFY(rules.outcome().assisted);
        QVERIFY(!rules.outcome().score);
    }

    void reasons_data()
    {
        QTest::addColumn<Board>("board");
        QTest::addColumn<Path>("path");
        QTest::addColumn<int>("movesLeft");
        QTest::addColumn<Reason::Kind>("kind");
        QTest::addColumn<int>("subject");
        const int green = 2;
        QTest::newRow("last move") << sampleBoard() << GreenRing << 1 << Reason::MostPoints << -1;
        QTest::newRow("less on the last move") << sampleBoard() << Path{0, 1} << 1 << Reason::Outlook << -1;
        QTest::newRow("two loops") << sampleBoard() << GreenRing << 9 << Reason::LoopAndAnother << int{Blue};
        QTest::newRow("loop kept") << sampleBoard() << Path{0, 1} << 9 << Reason::KeepsLoop << green;
        QTest::newRow("one loop") << boardEndingIn("YYBRGPYYGBPR") << Path{24, 25, 31, 30, 24} << 9
                                  << Reason::Loop << -1;
        QTest::newRow("square") << boardEndingIn("BBYPGRRRGYPGBBYPRY") << Path{24, 25} << 9
                                << Reason::MakesSquare << int{Blue};
        QTest::newRow("near square") << boardOf("BBGYPBBRRGYGPGYPRPRYGBPRYPBRGYBRGYPB") << Path{7, 8} << 9
                                     << Reason::NearSquare << int{Blue};
        QTest::newRow("gathered") << boardEndingIn("RGBBPRBBYYGP") << Path{32, 33} << 9 << Reason::Gathers
                                  << int{Blue};
        QTest::newRow("nothing") << nearlyStuckBoard() << Path{0, 1} << 9 << Reason::Outlook << -1;
    }
    void reasons()
    {
        QFETCH(Board, board);
        QFETCH(Path, path);
        QFETCH(int, movesLeft);
        QFETCH(Reason::Kind, kind);
        QFETCH(int, subject);
        const Reason reason = explain(board, movesLeft, path);
        QCOMPARE(reason.kind, kind);
        QVERIFY(subject < 0 || reason.subject == subject);
    }

    void aPromisedLoopIsThereWhateverDropsIn()
    {
        int promises = 0;
        Random random(7);
        for (const Decision& decision : decisionsOf(greedyMove, EndlessLimits, 3, 150)) {
            for (const Path& path : distinctMoves(decision.board)) {
                const Reason reason = explain(decision.board, {}, path);
                const bool isNew = reason.kind == Reason::MakesSquare || reason.kind == Reason::MakesLoop;
                if (isNew || reason.kind == Reason::KeepsLoop || reason.kind == Reason::LoopAndAnother) {
                    Board after = decision.board;
                    after.clear(reason.clearing, random);
                    QVERIFY(canLoop(after, reason.subject));
                    QVERIFY(!isNew || !canLoop(decision.board, reason.subject));
                    ++promises;
                }
            }
        }
        QVERIFY(promises > 100);
    }

    void mostPointsAgreesWithTryingEveryMove()
    {
        for (const Decision& decision : decisionsOf(greedyMove, EndlessLimits, 5, 100)) {
            int most = 0;
            for (const Path& path : distinctMoves(decision.board)) {
                most = std::max(most, decision.board.clearingOf(path).points());
            }
            QCOMPARE(mostPoints(decision.board), most);
        }
    }

    void aLoopPassedOverOnTheLastMoveIsMissed()
    {
        const Assessment move = assess({sampleBoard(), 1, {0, 1}}).finish();
        QVERIFY(move.isMissedLoop());
        QCOMPARE(move.reason.kind, Reason::MostPoints);
        QVERIFY(!assess({sampleBoard(), 1, GreenRing}).finish().isMistake());
    }

    void onlyLossesBeyondTheNoiseAreRanked()
    {
        Review review;
        for (const auto& [loss, noise] : {std::pair{3, 2}, {9, 9}, {7, 1}, {0, 0}, {2, 1}, {5, 4}}) {
            review.moves.push_back(
                {.decision = {sampleBoard()}, .judgement = {.loss = 1.0 * loss, .noise = 1.0 * noise}});
        }
        QCOMPARE(review.mistakes(), std::vector({2, 5, 0, 4}));
    }

    void lessonsAreOfDifferentKindsWithThePlainOnesFirst()
    {
        const auto mistake = [](double loss, Reason::Kind best, Reason::Kind played = Reason::Outlook) {
            return Assessment{.decision = {sampleBoard()},
                              .judgement = {.loss = loss},
                              .reason = {best},
                              .playedReason = {played}};
        };
        Review review{.moves = {mistake(20, Reason::Outlook), mistake(8, Reason::Loop),
                                mistake(9, Reason::Loop), mistake(3, Reason::Gathers),
                                mistake(0, Reason::NearSquare),
                                mistake(30, Reason::MakesSquare, Reason::Loop)}};
        QCOMPARE(review.lessons(), std::vector({2, 3, 5, 0}));
        review.moves.insert(review.moves.end(),
                            {mistake(1, Reason::KeepsLoop), mistake(2, Reason::MostPoints)});
        QCOMPARE(review.lessons(), std::vector({2, 3, 7, 6, 5}));
    }

    void theCoachFindsNoFaultInItsOwnRound()
    {
        for (const Limits limits : {Limits{.moves = 5}, TimedLimits}) {
            const std::vector<Decision> decisions = decisionsOf(coachMove, limits, 11, 5);
            const Review review = reviewRound(decisions, 11).finish();
            int score = 0;
            for (const Assessment& move : review.moves) {
                QVERIFY(move.isCoachsMove());
                QCOMPARE(move.decision.movesLeft.has_value(), limits.moves.has_value());
                score += move.decision.clearing().points();
            }
            QVERIFY(review.mistakes().empty() && review.lessons().empty());
            QCOMPARE(review.coachScore, score);
        }
    }

    void aReviewTellsItsProgressAndCanBeDropped()
    {
        std::vector<int> reports;
        Job<Review> review = reviewRound(decisionsOf(randomMove, MovesLimits, 1, 30), 1,
                                         [&](int done) { reports.push_back(done); });
        while (reports.size() < 2) {
            QVERIFY(!review.step());
        }
        QCOMPARE(reports, std::vector({1, 2}));
    }
};

CORE_SUITE(AssessmentTest)
#include "AssessmentTest.moc"
