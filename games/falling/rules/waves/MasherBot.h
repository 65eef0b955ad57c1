#pragma once

#include "core/Bot.h"
#include "rules/Commands.h"

namespace dotcade::falling {

/// Presses anywhere, ten times a second.
class MasherBot : public Bot {
public:
    explicit MasherBot(Seed seed) : m_random(seed) {}

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }

    std::optional<Command> takeTurn(const Rules& rules) override
    {
        m_nextTurn = rules.now() + 100;
        const int x = m_random.between(0, FieldSize);
        return pressAt(x, m_random.between(0, FieldSize));
    }

private:
    Random m_random;
    Millis m_nextTurn = 0;
};

} // namespace dotcade::falling
