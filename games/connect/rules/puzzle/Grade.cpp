#include "rules/puzzle/Grade.h"

namespace dotcade::connect::puzzle {
namespace {

class Grader {
public:
    Grader(const Puzzle& puzzle, std::int64_t mostSteps) : m_puzzle(puzzle), m_solver(puzzle, mostSteps) {}

    bool hasGivenUp() const { return m_solver.hasGivenUp() || m_grades.size() > MostPositions; }

    /// The position needs just so many moves.
    Job<Grade> grade(Position position, int movesNeeded)
    {
        if (movesNeeded == 0) {
            co_return Grade{.solutions = 1, .chance = 1, .isGreedy = true, .needsLoop = false};
        }
        if (const auto known = m_grades.find(position); known != m_grades.end()) {
            co_return known->second;
        }
        const std::vector<Cells> moves = co_await m_solver.movesOf(position);
        int mostDots = 0;
        for (const Cells move : moves) {
            mostDots = std::max(mostDots, std::popcount(move));
        }
        Grade all{.offersLoop = std::ranges::any_of(position.colours, coach::loopsIn)};
        for (const Cells move : moves) {
            const Position next = m_puzzle.after(position, move);
            const bool isShortest = co_await m_solver.isWithin(next, movesNeeded - 1);
            if (hasGivenUp()) {
                break;
            }
            if (isShortest) {
                const Grade rest = co_await grade(next, movesNeeded - 1);
                const bool isLoop =
                    std::ranges::count(position.colours, move) > 0 && coach::loopsIn(move) != 0;
                all.solutions += rest.solutions;
                all.chance += rest.chance / static_cast<double>(moves.size());
                all.isGreedy = all.isGreedy || (rest.isGreedy && std::popcount(move) == mostDots);
                all.needsLoop = all.needsLoop && (isLoop || rest.needsLoop);
                all.offersLoop = all.offersLoop || rest.offersLoop;
            }
        }
        m_grades[position] = all;
        co_return all;
    }

private:
    static constexpr std::size_t MostPositions = 100'000;

    const Puzzle& m_puzzle;
    Solver m_solver;
    std::unordered_map<Position, Grade, PositionHash> m_grades;
};

} // namespace

Job<std::optional<Grade>> gradeOf(Puzzle puzzle, int par, std::int64_t mostSteps)
{
    Grader grader(puzzle, mostSteps);
    const Grade grade = co_await grader.grade(puzzle.start, par);
    co_return grader.hasGivenUp() ? std::nullopt : std::optional(grade);
}

} // namespace dotcade::connect::puzzle
