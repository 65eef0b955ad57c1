#pragma once

#include "core/Bot.h"
#include "rules/puzzle/PuzzleRules.h"
#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {

/// Plays a shortest solution, slowly enough to be followed. It stops if the solver finds none.
class SolverBot : public Bot {
public:
    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }

    std::optional<Command> takeTurn(const Rules& rules) override
    {
        const auto& game = static_cast<const PuzzleRules&>(rules);
        const Solution solution = Solver(game.puzzle()).solve({&game.position(), 1});
        if (solution.moves.empty()) {
            m_nextTurn.reset();
            return {};
        }
        m_nextTurn = rules.now() + Pause;
        return toCommand(MoveFinder::pathOf(game.position(), solution.moves.front()));
    }

private:
    static constexpr Millis Pause = 1500;

    std::optional<Millis> m_nextTurn = Pause;
};

} // namespace dotcade::connect::puzzle
