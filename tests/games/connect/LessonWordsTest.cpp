#include "Boards.h"
#include "review/ReviewWording.h"
#include "rules/Strategies.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

/// A move made by the rules themselves, with the dots that a lesson rings followed by their ids.
struct PlayedOut {
    PlayedOut(const Board& board, const Path& path, const CellSet& ringed, Seed refill)
        : before(board), rules(Limits{.moves = 1}, refill, board)
    {
        const Grid<Dot> old = rules.dots();
        rules.apply(toCommand(path));
        const Grid<Dot> now = rules.dots();
        for (Cell cell = 0; cell < CellCount; ++cell) {
            const auto origin = static_cast<Cell>(std::ranges::find(old, now[cell]) - old.begin());
            fresh[cell] = !isCell(origin);
            rings[cell] = isCell(origin) && ringed[origin];
            cleared[cell] = std::ranges::count(now, old[cell]) == 0;
        }
    }

    Board before;
    ConnectRules rules;
    /// Of the board before the move.
    CellSet cleared;
    /// Of the board after it.
    CellSet rings;
    CellSet fresh;
};

Colour colourNamed(const QString& name)
{
    return static_cast<Colour>(QStringList{"reds", "blues", "greens", "yellows", "purples"}.indexOf(name));
}

/// The moves that could be made with these dots alone.
std::vector<Path> movesWithin(const CellSet& cells)
{
    Grid<Colour> colours{};
    for (Cell cell = 0; cell < CellCount; ++cell) {
        colours[cell] = cells[cell] ? 0 : 1 + (rowOf(cell) + columnOf(cell)) % 2;
    }
    return distinctMoves(Board(colours));
}

bool holdsLoop(const CellSet& cells)
{
    return std::ranges::any_of(movesWithin(cells), isLoop);
}

bool isSquare(const CellSet& cells)
{
    return cells.count() == 4 && holdsLoop(cells);
}

bool lacksOneOf(const CellSet& corners, const CellSet& fresh)
{
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (fresh[cell] && isSquare(CellSet(corners).set(cell))) {
            return true;
        }
    }
    return false;
}

/// Whether any of the dots can be linked to any other.
bool liesTogether(const CellSet& cells)
{
    const std::vector<Path> moves = movesWithin(cells);
    CellSet reached;
    for (std::size_t pass = 0; pass < cells.count(); ++pass) {
        for (const Path& path : moves) {
            if (reached.none() || std::ranges::any_of(path, [&](Cell cell) { return reached[cell]; })) {
                std::ranges::for_each(path, [&](Cell cell) { reached.set(cell); });
            }
        }
    }
    return reached == cells;
}

using Check = bool (*)(const PlayedOut& move, Colour subject);

/// What a sentence may say of the ringed dots, and what makes that true.
const QMap<QString, Check> Claims{
    {"drops the ringed (\\w+) into a square",
     [](const PlayedOut& move, Colour subject) {
         return isSquare(move.rings) && !holdsLoop(move.before.cellsOf(subject));
     }},
    {"drops the ringed (\\w+) into a loop",
     [](const PlayedOut& move, Colour subject) {
         return holdsLoop(move.rings) && !holdsLoop(move.before.cellsOf(subject));
     }},
    {"still leaves a loop of the ringed (\\w+)",
     [](const PlayedOut& move, Colour subject) {
         return holdsLoop(move.rings) && holdsLoop(move.before.cellsOf(subject));
     }},
    {"and leaves a loop of the ringed (\\w+)",
     [](const PlayedOut& move, Colour) { return holdsLoop(move.rings); }},
    {"the ringed (\\w+) one new dot short of a square",
     [](const PlayedOut& move, Colour) { return lacksOneOf(move.rings, move.fresh); }},
    {"brings the ringed (\\w+) together",
     [](const PlayedOut& move, Colour) { return liesTogether(move.rings); }}};

QRegularExpressionMatch matchIn(const QString& words, const QString& pattern)
{
    static QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) {
        compiled.insert(pattern, QRegularExpression(pattern));
    }
    return compiled[pattern].match(words);
}

bool tellsWhatIsCleared(const QString& words, const PlayedOut& move)
{
    const QRegularExpressionMatch dots = matchIn(words, "(these|all|cleared) (\\d+) (\\w+)");
    const QRegularExpressionMatch points = matchIn(words, "(\\d+) point");
    const CellSet ofColour = move.before.cellsOf(colourNamed(dots.captured(3)));
    return dots.captured(2).toULong() == move.cleared.count() && (move.cleared & ~ofColour).none() &&
           (dots.captured(1) != "all" || move.cleared == ofColour) &&
           (!words.startsWith("This loop") || move.rules.loops() == 1) &&
           (!points.hasMatch() || points.captured(1).toInt() == move.rules.score());
}

} // namespace

/// Reads the review's English sentences, and holds them against what the rules do.
class LessonWordsTest : public QObject {
    Q_OBJECT

    QMap<QString, int> m_claimsChecked;

    static Assessment mistake(const Board& board, const Path& played, const Path& best)
    {
        return {{board, {}, played},
                {.best = best, .loss = 1},
                explain(board, {}, best),
                explain(board, {}, played)};
    }

    void check(const Board& board, std::optional<int> movesLeft, const Path& path, Seed refill)
    {
        const Reason reason = explain(board, movesLeft, path);
        const PlayedOut move(board, path, reason.subjectsBefore, refill);
        const QString words = ReviewWording::explanation(reason);
        QVERIFY2(tellsWhatIsCleared(words, move), qPrintable(words));
        QVERIFY(tellsWhatIsCleared(ReviewWording::outcome(reason.clearing), move));
        QVERIFY(move.rings == reason.subjectsAfter && move.rings.count() == reason.subjectsBefore.count());
        if (ReviewWording::tip(reason).contains("No move here scores more")) {
            QCOMPARE(move.rules.score(), mostPoints(board));
        }
        bool speaksOfRings = false;
        for (const auto& [claim, holds] : Claims.asKeyValueRange()) {
            if (const QRegularExpressionMatch match = matchIn(words, claim); match.hasMatch()) {
                const Colour subject = colourNamed(match.captured(1));
                QVERIFY2((move.rings & ~move.rules.board().cellsOf(subject)).none(), qPrintable(words));
                QVERIFY2(holds(move, subject), qPrintable(words));
                ++m_claimsChecked[claim];
                speaksOfRings = true;
            }
        }
        QCOMPARE(speaksOfRings, move.rings.any());
        QCOMPARE(speaksOfRings, words.contains("ringed"));
    }

private slots:
    void everySentenceIsTrueWhateverDropsIn()
    {
        Seed refill = 0;
        ConnectRules rules(EndlessLimits, 3);
        Random random(3);
        while (rules.moves() < 600 && !QTest::currentTestFailed()) {
            const std::optional<int> movesLeft = rules.moves() % 10 == 0 ? std::optional(1) : std::nullopt;
            for (const Path& path : distinctMoves(rules.board())) {
                check(rules.board(), movesLeft, path, ++refill);
            }
            rules.apply(toCommand(greedyMove(rules.board(), {}, random)));
        }
        // Play hardly ever drops dots into a loop that holds no square.
        check(boardOf("RBGYPB"
                      "BYPBRY"
                      "GGYPBR"
                      "RRGYPB"
                      "GYGBRP"
                      "GGGPYB"),
              {}, {18, 19}, ++refill);
        QCOMPARE(m_claimsChecked.keys(), Claims.keys());
    }

    void fewerPointsAloneNeverExplainAMistake()
    {
        ConnectRules rules(EndlessLimits, 5);
        Random random(5);
        int cases = 0;
        while (rules.moves() < 50) {
            const Board board = rules.board();
            const Path played = greedyMove(board, {}, random);
            for (const Path& best : distinctMoves(board)) {
                const Assessment move = mistake(board, played, best);
                if (move.isMistake() && !isLoop(best) && best.size() < played.size()) {
                    const QString words = ReviewWording::coachsCase(move);
                    QVERIFY2(words.contains("ringed") != words.contains("better board"), qPrintable(words));
                    cases += words.contains("better board") ? 1 : 0;
                }
            }
            rules.apply(toCommand(played));
        }
        QVERIFY(cases > 20);
    }

    void theRoundsOwnMoveNeverMeetsALessonsChallenge()
    {
        ConnectRules rules(EndlessLimits, 8);
        Random random(8);
        int challenges = 0;
        while (rules.moves() < 1000) {
            const Board board = rules.board();
            const Path played = randomMove(board, {}, random);
            for (const Path& best : distinctMoves(board)) {
                const Assessment move = mistake(board, played, best);
                const QString words = ReviewWording::challenge(move);
                if (words == "Can you find a loop?") {
                    QVERIFY(isLoop(best) && !isLoop(played));
                } else if (words.contains("clears more dots")) {
                    QVERIFY(board.clearingOf(best).dots() > board.clearingOf(played).dots());
                } else if (const auto match = matchIn(words, "drop the (\\w+) into"); match.hasMatch()) {
                    const auto makesLoop = [&](const Path& path) {
                        const PlayedOut out(board, path, {}, 1);
                        return holdsLoop(out.rules.board().cellsOf(colourNamed(match.captured(1))) &
                                         ~out.fresh);
                    };
                    QVERIFY(makesLoop(best) && !makesLoop(played));
                    ++challenges;
                }
            }
            rules.apply(toCommand(played));
        }
        QVERIFY(challenges > 20);
    }
};

CORE_SUITE(LessonWordsTest)
#include "LessonWordsTest.moc"
