#include "rules/puzzle/Generator.h"

#include "rules/puzzle/BreadthSearch.h"
#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {
namespace {

/// A sketch holds a board's rows from the top, with `?` for a dot that has no colour yet and `!` for one on
/// ice.
class Sketch {
public:
    explicit Sketch(const Recipe& recipe) : m_rows(recipe.rows, std::string(recipe.columns, '?')) {}

    /// Lowers the columns into a hill, a valley or battlements, or leaves them whole.
    void shapeTop(Random& random)
    {
        const int shape = random.below(5);
        for (int column = 0; column < half(); ++column) {
            const std::array depths{0, 0, half() - 1 - column, column, column % 2};
            for (int row = 0; row < std::min(depths[shape], height() - 2); ++row) {
                mark(row, column, '.');
            }
        }
    }

    /// Turns a dot and its mirror image into this, between two rows.
    void scatter(char letter, int firstRow, int lastRow, Random& random)
    {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const int row = random.between(firstRow, lastRow);
            const int column = random.below(half());
            if (m_rows[row][column] == '?') {
                mark(row, column, letter);
                return;
            }
        }
    }

    std::string coloured(int colours, Random& random) const
    {
        std::string palette = "rbgyp";
        random.shuffle(palette);
        std::string text;
        for (const std::string& row : m_rows) {
            text += text.empty() ? "" : "/";
            for (const char letter : row) {
                const char colour = palette[random.below(colours)];
                const auto onIce = static_cast<char>(colour - 'a' + 'A');
                text += letter == '?' ? colour : (letter == '!' ? onIce : letter);
            }
        }
        return text;
    }

private:
    int height() const { return static_cast<int>(m_rows.size()); }
    int half() const { return static_cast<int>(m_rows.front().size() + 1) / 2; }
    void mark(int row, int column, char letter)
    {
        m_rows[row][column] = m_rows[row].rbegin()[column] = letter;
    }

    std::vector<std::string> m_rows;
};

Job<bool> greedSolves(const Puzzle& puzzle, Position position, int moves, MoveFinder& finder)
{
    if (puzzle.isSolved(position) || moves == 0) {
        co_return puzzle.isSolved(position);
    }
    const std::vector<Cells> choices = co_await finder.movesOf(position);
    int most = 0;
    for (const Cells move : choices) {
        most = std::max(most, std::popcount(move));
    }
    for (const Cells move : choices) {
        if (std::popcount(move) == most) {
            const Position next = puzzle.after(position, move);
            const bool isSolved = co_await greedSolves(puzzle, next, moves - 1, finder);
            if (isSolved) {
                co_return true;
            }
        }
    }
    co_return false;
}

Job<bool> solvesWith(const Puzzle& puzzle, Position position, int moves, const std::vector<Cells>& ready)
{
    if (puzzle.isSolved(position) || moves == 0) {
        co_return puzzle.isSolved(position);
    }
    co_await Pause();
    for (const Cells move : ready) {
        const auto colour =
            std::ranges::find_if(puzzle.start.colours, [move](Cells dots) { return (dots & move) != 0; }) -
            puzzle.start.colours.begin();
        if ((position.colours[colour] & move) == move) {
            const bool isSolved = co_await solvesWith(puzzle, puzzle.after(position, move), moves - 1, ready);
            if (isSolved) {
                co_return true;
            }
        }
    }
    co_return false;
}

struct Difficulty {
    Recipe recipe;
    int lowestPar = 0;
    int highestPar = 0;
};

constexpr std::array<Difficulty, DifficultyCount> Difficulties{
    {{{4, 4, 3}, 3, 4}, {{5, 5, 4}, 5, 6}, {{5, 6, 5}, 7, 9}}};

/// A board that takes more steps would also be slow to give hints for.
constexpr std::int64_t StepsForOne = 400'000;

Job<Level> searchForLevel(Difficulty wanted, Random random)
{
    // When the steps run out, the nearest so far must do.
    Level nearest;
    for (std::int64_t stepsLeft = BreadthSearch::UsualSteps / 2; stepsLeft > 0 || nearest.par == 0;) {
        const Puzzle puzzle = drawPuzzle(wanted.recipe, random);
        BreadthSearch search(puzzle, StepsForOne);
        const std::optional<int> found = co_await search.par();
        const int par = found.value_or(0);
        stepsLeft -= StepsForOne - search.stepsLeft();
        if (par >= wanted.lowestPar && par <= wanted.highestPar) {
            const bool isTooEasy = co_await yieldsToGreed(puzzle, par);
            if (!isTooEasy) {
                co_return Level{puzzle, par};
            }
        }
        if (par > nearest.par && par <= wanted.highestPar) {
            nearest = {puzzle, par};
        }
        co_await Pause();
    }
    co_return nearest;
}

} // namespace

Puzzle drawPuzzle(const Recipe& recipe, Random& random)
{
    while (true) {
        Sketch sketch(recipe);
        const int size = recipe.rows * recipe.columns;
        sketch.shapeTop(random);
        for (int left = recipe.gaps ? random.between(1, 1 + size / 20) : 0; left > 0; --left) {
            sketch.scatter('#', 1, recipe.rows - 2, random);
        }
        for (int left = recipe.anchors ? random.between(1, 1 + size / 25) : 0; left > 0; --left) {
            sketch.scatter('@', 0, (recipe.rows - 2) / 2, random);
        }
        for (int left = recipe.ice ? random.between(2, 2 + size / 10) : 0; left > 0; --left) {
            sketch.scatter('!', 1, recipe.rows - 1, random);
        }
        const Puzzle puzzle = readBoard(sketch.coloured(recipe.colours, random));
        if (!puzzle.plainLoss(puzzle.start)) {
            return puzzle;
        }
    }
}

Job<bool> yieldsToGreed(Puzzle puzzle, int moves)
{
    MoveFinder finder(BreadthSearch::UsualSteps);
    co_return co_await greedSolves(puzzle, puzzle.start, moves, finder);
}

Job<bool> isReadyMade(Puzzle puzzle, int moves)
{
    // A player sees a whole group of one colour, or its loop, at a glance. A part of one takes a decision.
    MoveFinder finder(BreadthSearch::UsualSteps);
    std::vector<Cells> ready = co_await finder.movesOf(puzzle.start);
    std::erase_if(ready, [&](Cells move) {
        return std::ranges::any_of(puzzle.start.colours, [move](Cells colour) {
            return (colour & move) != 0 && (coach::neighboursOf(move) & colour & ~move) != 0;
        });
    });
    co_return co_await solvesWith(puzzle, puzzle.start, moves, ready);
}

Job<Level> makeLevelWith(Ideas known, int difficulty, Seed seed)
{
    Difficulty wanted = Difficulties.at(difficulty);
    Random random(seed);
    wanted.recipe.gaps = known.gaps && difficulty > 0 && random.below(3) == 0;
    wanted.recipe.anchors = known.anchors && random.below(3) == 0;
    wanted.recipe.ice = known.ice && random.below(3) == 0;
    while (true) {
        const Puzzle puzzle = drawPuzzle(wanted.recipe, random);
        const Solution solution = co_await solutionOf(puzzle, StepsForOne);
        const auto par = static_cast<int>(solution.moves.size());
        if (solution.verdict == Solution::Solved && par >= wanted.lowestPar && par <= wanted.highestPar) {
            const bool isGreedy = co_await yieldsToGreed(puzzle, par);
            const bool isReady = co_await isReadyMade(puzzle, par);
            if (!isGreedy && !isReady) {
                co_return Level{puzzle, par};
            }
        }
        co_await Pause();
    }
}

Job<Level> makeLevel(int difficulty, Seed seed)
{
    Difficulty wanted = Difficulties.at(difficulty);
    Random random(seed);
    wanted.recipe.gaps = difficulty > 0 && random.below(3) == 0;
    wanted.recipe.anchors = random.below(3) == 0;
    wanted.recipe.ice = random.below(3) == 0;
    return searchForLevel(wanted, random);
}

} // namespace dotcade::connect::puzzle
