// Solves seeded random full boards in four colours, and prints a line for each: its side, whether it was
// decided, its par, the milliseconds to that, and for a solvable board those to some solution. It also runs
// in a browser.

#include "rules/puzzle/BreadthSearch.h"
#include "rules/puzzle/Notation.h"
#include "rules/puzzle/Solver.h"

#include <chrono>
#include <cstdio>

using namespace dotcade;
using namespace dotcade::connect::puzzle;

namespace {

template <typename Result>
std::pair<Result, double> timed(Job<Result> job)
{
    const auto start = std::chrono::steady_clock::now();
    Result result = job.finish();
    return {std::move(result),
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count()};
}

Puzzle fullBoard(int side, Random& random)
{
    std::string text;
    for (int place = 0; place < side * side; ++place) {
        text += place > 0 && place % side == 0 ? "/" : "";
        text += Letters[random.below(4)];
    }
    return readBoard(text);
}

/// This is a little too long, since it is the first of ever longer searches that has a solution.
double timeToSomeSolution(const Puzzle& board)
{
    for (std::int64_t steps = 1000;; steps *= 2) {
        if (const auto [solution, time] = timed(solutionOf(board, steps)); !solution.moves.empty()) {
            return time;
        }
    }
}

void timeSolver(const Puzzle& board)
{
    const auto [solution, time] = timed(solutionOf(board));
    std::printf("%d %d %zu %f %f\n", board.rows, solution.verdict != Solution::GaveUp ? 1 : 0,
                solution.moves.size(), time, solution.moves.empty() ? 0 : timeToSomeSolution(board));
}

void timeBreadthSearch(const Puzzle& board)
{
    BreadthSearch search(board);
    const auto [par, time] = timed(search.par());
    std::printf("%d %d %d %f 0\n", board.rows, par ? 1 : 0, par.value_or(0), time);
}

} // namespace

/// With any argument it runs the breadth search, whose memory is then measured apart.
int main(int argc, char** /*argv*/)
{
    for (const auto& [side, count] : {std::pair(5, 1000), std::pair(6, 100)}) {
        Random random(side);
        for (int number = 0; number < count; ++number) {
            (argc > 1 ? timeBreadthSearch : timeSolver)(fullBoard(side, random));
        }
    }
    return 0;
}
