#include "rules/draft/Improvement.h"

#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {
namespace {

constexpr std::int64_t StepsForOneChange = 1'500'000;
/// Preparing the solver for a board costs about this much.
constexpr std::int64_t StepsOfPreparing = 3000;

struct Change {
    Cell cell = 0;
    char letter = '.';
};

/// Lists every way to give a dot another colour, and then every way to add one. Each part is in random order.
std::vector<Change> changesTo(const Draft& draft, Random& random)
{
    std::vector<Change> recolourings;
    std::vector<Change> additions;
    const Position start = draft.puzzle().value().start;
    const auto inUse = std::ranges::count_if(start.colours, [](Cells dots) { return dots != 0; });
    for (Cell cell = 0; cell < CellCount; ++cell) {
        const Draft::Piece piece = draft.at(cell);
        const bool restsOnSomething = rowOf(cell) == Side - 1 || draft.at(cell + Side).letter != '.';
        const bool touchesSomething = (coach::neighboursOf(coach::bitOf(cell)) & start.things()) != 0;
        for (Colour colour = 0; colour < ColourCount; ++colour) {
            // A new colour would spoil a picture, but one or two colours leave little to choose from.
            const bool fits = start.colours[colour] != 0 || inUse < 3;
            if (fits && piece.isDot() && piece.colour() != colour) {
                recolourings.push_back({cell, Draft::letterOf(colour, piece.isOnIce())});
            } else if (fits && piece.letter == '.' && restsOnSomething && touchesSomething) {
                additions.push_back({cell, Draft::letterOf(colour, false)});
            }
        }
    }
    random.shuffle(recolourings);
    random.shuffle(additions);
    recolourings.insert(recolourings.end(), additions.begin(), additions.end());
    return recolourings;
}

/// The first attempts make each change alone. Later ones make more and more at once, up to `most`.
Draft attemptOn(Draft draft, const std::vector<Change>& changes, int attempt, int most, Random& random)
{
    constexpr int AttemptsOfOneSize = 500;
    const auto singles = static_cast<int>(changes.size());
    const int count = attempt < singles ? 1 : std::min(most, 2 + (attempt - singles) / AttemptsOfOneSize);
    for (int made = 0; made < count; ++made) {
        const Change change = changes[attempt < singles ? attempt : random.below(singles)];
        draft.put(change.cell, change.letter);
    }
    draft.settle();
    return draft;
}

} // namespace

Job<std::optional<Draft>> improved(Draft draft, Seed seed)
{
    const Solution before = co_await solutionOf(draft.puzzle().value(), Solver::UsualSteps / 4);
    const bool isSolvable = !before.moves.empty();
    Random random(seed);
    const std::vector<Change> changes = changesTo(draft, random);
    std::int64_t stepsLeft = Solver::UsualSteps / 2;
    for (int attempt = 0; stepsLeft > 0 && !changes.empty(); ++attempt) {
        const Draft changed = attemptOn(draft, changes, attempt, isSolvable ? 2 : CellCount, random);
        const Puzzle puzzle = changed.puzzle().value();
        Solver solver(puzzle, StepsForOneChange);
        // Most changes make it no harder, and a short solution shows that far sooner than a proof of par.
        const bool isAsEasy = co_await solver.isWithin(puzzle.start, static_cast<int>(before.moves.size()));
        if (!isAsEasy) {
            const Solution after = co_await solver.solve();
            if (after.verdict == Solution::Solved && after.moves.size() > before.moves.size()) {
                co_return changed;
            }
        }
        stepsLeft -= StepsOfPreparing + StepsForOneChange - solver.stepsLeft();
        co_await Pause();
    }
    co_return std::nullopt;
}

} // namespace dotcade::connect::puzzle
