#include "editor/Judge.h"

#include "Wording.h"
#include "host/Announcer.h"
#include "host/Background.h"
#include "puzzles/Levels.h"

namespace dotcade::connect {

void Judge::judge(const std::optional<puzzle::Puzzle>& puzzle)
{
    // Nearly every board is decided within these, so the last verdict can stand until then and nothing
    // flickers.
    constexpr std::int64_t FirstSteps = 1'000'000;
    m_work.emplace();
    if (puzzle) {
        solve(*puzzle, FirstSteps);
    } else {
        show(NoPuzzle, tr("Draw a puzzle"), tr("Pick a colour and paint some dots. They fall into place."));
    }
}

void Judge::solve(const puzzle::Puzzle& puzzle, std::int64_t steps)
{
    inBackground(&m_work.value(), std::bind_front(puzzle::solutionOf, puzzle, steps),
                 [=, this](const puzzle::Solution& solution) {
                     const auto moves = static_cast<int>(solution.moves.size());
                     const bool goesOn = steps < puzzle::Solver::UsualSteps;
                     if (solution.verdict == puzzle::Solution::Solved) {
                         grade(puzzle, moves);
                     } else if (solution.verdict == puzzle::Solution::Impossible) {
                         showLoss(puzzle);
                     } else {
                         showUnproved(moves, goesOn);
                         if (goesOn) {
                             solve(puzzle, puzzle::Solver::UsualSteps);
                         }
                     }
                 });
}

void Judge::showUnproved(int moves, bool goesOn)
{
    show(moves > 0 ? Unproved : Unknown,
         moves > 0 ? tr("%n move(s) so far, not proved", nullptr, moves) : tr("No solution found so far"),
         goesOn ? tr("Still searching. You can go on drawing.")
                : tr("This board has too many ways to try them all."));
}

void Judge::showLoss(const puzzle::Puzzle& puzzle)
{
    puzzle::ColumnStates states(puzzle);
    const std::optional<puzzle::Loss> loss = puzzle.plainLoss(puzzle.start);
    const puzzle::Cells stranded = states.strandedDots(states.stateOf(puzzle.start));
    const puzzle::Cells blamed = coach::lowestOf(loss && loss->cells != 0 ? loss->cells : stranded);
    QString reason = loss ? tr("No two dots can be linked.") : tr("Every order of moves gets stuck.");
    if (blamed != 0) {
        const Cell cell = coach::cellOf(blamed);
        const Colour colour = boardOf(puzzle.start)[cell];
        reason = (puzzle.start.colours[colour] == blamed
                      ? tr("The %1 dot in row %2, column %3 is the only one of its colour.")
                      : tr("The %1 dot in row %2, column %3 can never reach a partner."))
                     .arg(Wording::colour(colour))
                     .arg(rowOf(cell) + 1)
                     .arg(columnOf(cell) + 1);
    }
    show(Unsolvable, tr("Not solvable"), reason, blamed);
}

void Judge::grade(const puzzle::Puzzle& puzzle, int par)
{
    constexpr int MostCounted = 1'000'000;
    const QString title = tr("Solvable, par %1").arg(par);
    // Ice and anchors change the goal, and with it the par, which would surprise a maker who was not told.
    const bool isPlain = (puzzle.start.anchors | puzzle.start.ice) == 0;
    const QString goal =
        isPlain ? QString()
                : tr("Goal: %1").arg(Levels::goalOf(QString::fromStdString(writeBoard(puzzle)))) + ' ';
    show(Proved, title, {});
    inBackground(&m_work.value(), std::bind_front(puzzle::gradeOf, puzzle, par, puzzle::Solver::UsualSteps),
                 [this, title, goal](const std::optional<puzzle::Grade>& grade) {
                     if (!grade) {
                         show(Proved, title,
                              goal + tr("This board has too many ways to count its solutions."));
                         return;
                     }
                     const QString count =
                         grade->solutions > MostCounted
                             ? tr("Over a million shortest solutions.")
                             : tr("%Ln shortest solution(s).", nullptr, static_cast<int>(grade->solutions));
                     show(Proved, title,
                          goal + count + ' ' +
                              (grade->isGreedy
                                   ? tr("Taking the most dots each time finds par.")
                                   : tr("Taking the most dots each time misses par, so it needs thought.")));
                 });
}

void Judge::show(Finding finding, const QString& title, const QString& detail, puzzle::Cells blamed)
{
    m_finding = finding;
    m_title = title;
    m_detail = detail;
    m_blamed = blamed != 0 ? coach::cellOf(blamed) : -1;
    emit changed();
    if (finding != NoPuzzle && !detail.isEmpty()) {
        Announcer::say(title + ". " + detail);
    }
}

} // namespace dotcade::connect
