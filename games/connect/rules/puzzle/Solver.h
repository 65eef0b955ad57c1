#pragma once

#include "rules/puzzle/BoundTable.h"
#include "rules/puzzle/MoveCache.h"

#include <span>

namespace dotcade::connect::puzzle {

struct Solution {
    /// `Solved` means that the moves are proved to be the fewest. After `GaveUp` they are the fewest that
    /// were found, if any were.
    enum Verdict { Solved, Impossible, GaveUp };

    Verdict verdict = Impossible;
    /// Each move is given by the dots that it clears.
    std::vector<Cells> moves;
    /// So many moves of the line must be taken back before them.
    int takeBack = 0;
};

/// Finds a solution and proves it shortest; docs/inside-the-games.md says how. Its work is bounded by a
/// count, so its answers are the same on every machine. It must outlive its jobs, and does one at a time.
class Solver {
public:
    /// A step is a move that it tries. These take a few seconds.
    static constexpr std::int64_t UsualSteps = 60'000'000;

    explicit Solver(const Puzzle& puzzle, std::int64_t mostSteps = UsualSteps)
        : m_start(puzzle.start), m_states(puzzle), m_stepsLeft(mostSteps)
    {
    }

    /// Solves the latest of a line's positions that has a solution. The line must outlive the job.
    Job<Solution> solve(std::span<const Position> line);
    Job<Solution> solve() { return solve({&m_start, 1}); }

    /// The answers of these two hold only if it has not given up by their end.
    Job<bool> isWithin(Position position, int moves);
    Job<std::vector<Cells>> movesOf(Position position);

    bool hasGivenUp() const { return m_stepsLeft <= 0 || !m_cache.isComplete(); }
    std::int64_t stepsLeft() const { return m_stepsLeft; }

private:
    using State = ColumnStates::State;
    enum class Answer { Found, None, Unfinished };

    /// A move waits to be tried. The lower its rank, the sooner.
    struct Try {
        State state{};
        int rank = 0;
        Cells move = 0;
    };

    /// The search has one for each position of the line that it is on.
    struct Frame {
        Try reached;
        /// Its own tries begin here.
        std::size_t firstTry = 0;
        /// This is the lowest bound among the positions after it that have failed.
        int leastAfter = ColumnStates::Never;
    };

    Job<Solution> solveFrom(State state);
    /// Searches depth first for a solution of so many moves or fewer. The frames then hold it.
    Job<Answer> probe(State start, int mostMoves, std::int64_t mostSteps);
    Job<void> learnMoves(State state);
    /// Queues a move of the last frame, unless it cannot end in so many more. It returns whether it solves.
    bool consider(Cells move, int movesLeft);
    /// Opens a frame for the next move that is worth trying. It returns false if there is none.
    bool advance(int mostMoves);

    Position m_start;
    ColumnStates m_states;
    MoveCache m_cache;
    BoundTable m_failed;
    std::int64_t m_stepsLeft;
    std::vector<Frame> m_frames;
    std::vector<Try> m_tries;
    std::vector<Cells> m_moves;
};

/// Solves the puzzle with a solver of its own.
Job<Solution> solutionOf(Puzzle puzzle, std::int64_t mostSteps = Solver::UsualSteps);

} // namespace dotcade::connect::puzzle
