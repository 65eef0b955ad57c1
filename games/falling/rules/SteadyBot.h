#pragma once

#include "core/Bot.h"
#include "rules/FallingRules.h"

namespace dotcade::falling {

/// Plays with one hand, as a person does: far and small dots take longer to reach, and its presses scatter
/// and trail a little behind the fall.
class SteadyBot : public Bot {
public:
    explicit SteadyBot(Seed seed) : m_random(seed) {}

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    void chooseTarget(const FallingRules& rules);
    Millis timeToReach(const Dot& dot, Distance fallen) const;
    Command pressOn(const Dot& dot, const FallingRules& rules);
    Distance scatter(const Dot& dot);

    Random m_random;
    Vector m_hand{FieldSize * Pixel / 2, FieldSize* Pixel / 2};
    std::optional<int> m_targetId;
    Millis m_nextTurn = 0;
};

} // namespace dotcade::falling
