#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {
namespace {

/// Each move clears two dots or more.
constexpr int LongestSolution = CellCount / 2;
constexpr std::int64_t TriesPerPause = 4096;

} // namespace

Job<Solution> Solver::solve(std::span<const Position> line)
{
    for (int takeBack = 0; takeBack < std::ssize(line); ++takeBack) {
        Solution found = co_await solveFrom(m_states.stateOf(line[line.size() - 1 - takeBack]));
        if (found.verdict != Solution::Impossible) {
            found.takeBack = takeBack;
            co_return found;
        }
    }
    co_return Solution();
}

Job<bool> Solver::isWithin(Position position, int moves)
{
    if (--m_stepsLeft % TriesPerPause == 0) {
        co_await Pause();
    }
    const State state = m_states.stateOf(position);
    const int least = std::max(m_states.leastMoves(state), m_failed.leastMoves(state));
    if (least == 0 || least > moves) {
        co_return least == 0;
    }
    const Answer answer = co_await probe(state, moves, m_stepsLeft);
    co_return answer == Answer::Found;
}

Job<std::vector<Cells>> Solver::movesOf(Position position)
{
    co_await learnMoves(m_states.stateOf(position));
    co_return m_moves;
}

Job<Solution> Solver::solveFrom(State state)
{
    const int plainLeast = m_states.leastMoves(state);
    if (plainLeast == 0) {
        co_return Solution{Solution::Solved};
    }
    // It closes in on par from both sides in turn. From above it soon has some solution, and from below it
    // cannot get lost among long lines that lead nowhere.
    Solution found;
    int least = plainLeast;
    int shortest = LongestSolution + 1;
    std::int64_t patience = 4 * TriesPerPause;
    for (bool fromAbove = true; least < shortest && m_stepsLeft > 0; fromAbove = !fromAbove) {
        const int most = fromAbove ? shortest - 1 : least;
        const Answer answer = co_await probe(state, most, patience);
        if (answer == Answer::Found) {
            shortest = static_cast<int>(m_frames.size()) - 1;
            found.moves.resize(shortest);
            std::ranges::transform(m_frames.begin() + 1, m_frames.end(), found.moves.begin(),
                                   [](const Frame& frame) { return frame.reached.move; });
        } else if (answer == Answer::None) {
            least = most + 1;
        } else {
            patience *= 2;
        }
    }
    if ((m_cache.isComplete() ? least : plainLeast) < shortest) {
        found.verdict = Solution::GaveUp;
    } else if (!found.moves.empty()) {
        found.verdict = Solution::Solved;
    }
    co_return found;
}

Job<Solver::Answer> Solver::probe(State start, int mostMoves, std::int64_t mostSteps)
{
    const std::int64_t lastStep = std::max<std::int64_t>(0, m_stepsLeft - mostSteps);
    m_frames = {{.reached = {start}}};
    m_tries.clear();
    do {
        if (m_stepsLeft <= lastStep) {
            co_return Answer::Unfinished;
        }
        if (const State state = m_frames.back().reached.state;
            !m_cache.list(m_states.coloursOf(state), m_moves)) {
            co_await learnMoves(state);
        }
        for (const Cells move : m_moves) {
            if (consider(move, mostMoves - static_cast<int>(m_frames.size()))) {
                co_return Answer::Found;
            }
            if (--m_stepsLeft % TriesPerPause == 0) {
                co_await Pause();
            }
        }
        // Sorting more could not pause, so of a huge group's moves only the last get their turn by rank.
        const auto queued = static_cast<std::ptrdiff_t>(m_tries.size() - m_frames.back().firstTry);
        std::ranges::sort(m_tries.end() - std::min<std::ptrdiff_t>(queued, TriesPerPause), m_tries.end(),
                          std::greater(), [](const Try& one) { return std::pair(one.rank, one.move); });
    } while (advance(mostMoves));
    co_return Answer::None;
}

Job<void> Solver::learnMoves(State state)
{
    // A step along a path takes a fraction of the time of a move. One shape never gets all that is left.
    constexpr std::int64_t LinksPerStep = 2;
    constexpr std::int64_t MostLinks = 2'000'000;
    const MoveCache::Colours colours = m_states.coloursOf(state);
    const std::int64_t links =
        co_await m_cache.learn(colours, std::clamp(m_stepsLeft, TriesPerPause, MostLinks));
    m_stepsLeft -= links / LinksPerStep;
    m_cache.list(colours, m_moves);
    co_await Pause();
}

bool Solver::consider(Cells move, int movesLeft)
{
    Frame& frame = m_frames.back();
    const State next = m_states.after(frame.reached.state, move);
    const int least = m_states.leastMoves(next);
    if (least == 0) {
        m_frames.push_back({.reached = {next, 0, move}});
    } else if (least > movesLeft) {
        frame.leastAfter = std::min(frame.leastAfter, least);
    } else {
        m_tries.push_back({next, least * CellCount - std::popcount(move), move});
    }
    return least == 0;
}

bool Solver::advance(int mostMoves)
{
    while (!m_frames.empty()) {
        int least = 0;
        if (const Frame& frame = m_frames.back(); m_tries.size() == frame.firstTry) {
            least = std::min(frame.leastAfter + 1, ColumnStates::Never);
            m_failed.note(frame.reached.state, least);
            m_frames.pop_back();
        } else {
            const Try next = m_tries.back();
            m_tries.pop_back();
            least = m_failed.leastMoves(next.state);
            if (least <= mostMoves - std::ssize(m_frames)) {
                m_frames.push_back({next, m_tries.size()});
                return true;
            }
        }
        if (!m_frames.empty()) {
            m_frames.back().leastAfter = std::min(m_frames.back().leastAfter, least);
        }
    }
    return false;
}

Job<Solution> solutionOf(Puzzle puzzle, std::int64_t mostSteps)
{
    Solver solver(puzzle, mostSteps);
    co_return co_await solver.solve();
}

} // namespace dotcade::connect::puzzle
