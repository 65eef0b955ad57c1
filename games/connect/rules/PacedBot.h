#pragma once

#include "core/Bot.h"
#include "rules/Strategies.h"

namespace dotcade::connect {

/// Plays a strategy at a practised person's pace, so that it can be watched.
class PacedBot : public Bot {
public:
    PacedBot(Strategy strategy, Seed seed) : m_strategy(strategy), m_random(seed) {}

    std::optional<Millis> nextTurnAt(const Rules& rules) const override;
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    static constexpr Millis FirstLook = 900;

    Strategy m_strategy;
    Random m_random;
    Millis m_nextTurn = FirstLook;
};

} // namespace dotcade::connect
