#include "Targets.h"
#include "rules/draft/Draft.h"
#include "rules/puzzle/PuzzleRules.h"
#include "rules/puzzle/Solver.h"

#include <stdexcept>

namespace dotcade::fuzz {

void board(Input input)
{
    using namespace connect::puzzle;
    const std::string text(input.begin(), input.end());
    try {
        Draft draft(typedRows(text));
        draft.settle();
        expect(!draft.puzzle() || writeBoard(readBoard(draft.text())) == draft.text());
    } catch (const TypingFault& fault) {
        expect(fault.row <= connect::Side + 1 && fault.column <= connect::Side + 1);
    }

    Level level{.par = 1};
    try {
        level.puzzle = readBoard(text);
        expect(writeBoard(level.puzzle) == text);
    } catch (const std::invalid_argument&) {
        const std::optional<Level> made = levelIn(text);
        if (!made) {
            return;
        }
        level = *made;
    }
    expect(levelIn(idOf(level)) == level);

    const Solution solution = Solver(level.puzzle, 2000).solve().finish();
    PuzzleRules rules(level.puzzle);
    for (const Cells move : solution.moves) {
        expect(rules.apply(connect::toCommand(MoveFinder::pathOf(rules.position(), move))));
    }
    expect(rules.isOver() == !solution.moves.empty());
    expect(rules.isOver() || solution.verdict != Solution::Solved);
}

} // namespace dotcade::fuzz
