#pragma once

#include "core/Bot.h"
#include "rules/puzzle/PuzzleRules.h"
#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {

/// Plays the shortest solution that it finds, slowly enough to be followed. It stops if there is none.
class SolverBot : public Bot {
public:
    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }

    std::optional<Command> takeTurn(const Rules& rules) override { return takeTurnInSteps(rules).finish(); }

    Job<std::optional<Command>> takeTurnInSteps(const Rules& rules) override
    {
        const auto& game = static_cast<const PuzzleRules&>(rules);
        const std::span<const Position> line(&game.position(), 1);
        Solver solver(game.puzzle());
        const Solution solution = co_await solver.solve(line);
        if (solution.moves.empty()) {
            m_nextTurn.reset();
            co_return std::nullopt;
        }
        m_nextTurn = rules.now() + TimePerMove;
        co_return toCommand(MoveFinder::pathOf(game.position(), solution.moves.front()));
    }

private:
    static constexpr Millis TimePerMove = 1500;

    std::optional<Millis> m_nextTurn = TimePerMove;
};

} // namespace dotcade::connect::puzzle
