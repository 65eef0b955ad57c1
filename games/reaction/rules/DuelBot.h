#pragma once

#include "core/Bot.h"
#include "rules/DuelRules.h"

namespace dotcade::reaction {

/// Plays both sides of a duel, each with the times of a SteadyBot.
class DuelBot : public Bot {
public:
    explicit DuelBot(Seed seed);

    std::optional<Millis> nextTurnAt(const Rules& rules) const override;
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    /// The faster of the sides that have yet to press.
    int nextSide(const DuelRules& duel) const;

    Random m_random;
    std::array<int, DuelSides> m_nextTimes{};
};

} // namespace dotcade::reaction
