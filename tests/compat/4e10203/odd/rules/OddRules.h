#pragma once

#include "core/Bot.h"

namespace dotcade::odd {

inline constexpr int Side = 4;

/// A grid of dots of which one has another colour. Pressing it pays 2 and deals again; a miss costs 1.
class OddRules : public Rules {
public:
    explicit OddRules(Seed seed) : Rules(30'000), m_random(seed) { deal(); }

    int oddCell() const { return m_oddCell; }
    int colour() const { return m_colour; }

    Outcome outcome() const override { return {.score = m_score}; }
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool accept(const Command& command) override;

private:
    void deal();

    Random m_random;
    int m_oddCell = 0;
    int m_colour = 0;
    std::optional<int> m_score;
};

/// Finds the odd dot every 700 ms.
class OddBot : public Bot {
public:
    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_next; }
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    Millis m_next = 700;
};

} // namespace dotcade::odd
