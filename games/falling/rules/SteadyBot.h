#pragma once

#include "core/Bot.h"
#include "rules/FallingRules.h"
#include "rules/Hand.h"

namespace dotcade::falling {

/// Plays Classic, Sprint and Survival with one hand.
class SteadyBot : public Bot {
public:
    explicit SteadyBot(Seed seed, Dexterity dexterity = {}) : m_hand(seed, dexterity) {}

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    void chooseTarget(const FallingRules& rules);

    Hand m_hand;
    std::optional<int> m_targetId;
    Millis m_nextTurn = 0;
};

} // namespace dotcade::falling
