#pragma once

#include "core/Rules.h"

namespace dotcade::testing {

/// The smallest game with events: a bell rings every 100 ms, and the player scores the rings so far.
class BellRules : public Rules {
public:
    enum Verb { Collect, Quit, Illegal };
    static constexpr Millis Period = 100;

    using Rules::Rules;

    /// When the bell rang, by the rules' own clock.
    const std::vector<Millis>& rings() const { return m_rings; }

    std::optional<Millis> nextEventAt() const override { return (std::ssize(m_rings) + 1) * Period; }
    Outcome outcome() const override { return {.score = m_score}; }

    std::vector<std::int64_t> snapshot() const override
    {
        std::vector<std::int64_t> numbers = m_rings;
        numbers.insert(numbers.end(), {now(), m_score.value_or(-1), m_quit});
        return numbers;
    }

protected:
    bool isDecided() const override { return m_quit; }
    void handleEvent() override { m_rings.push_back(now()); }

    bool accept(const Command& command) override
    {
        if (command.verb == Collect) {
            m_score = m_score.value_or(0) + static_cast<int>(m_rings.size());
            return true;
        }
        m_quit = command.verb == Quit;
        return m_quit;
    }

private:
    std::vector<Millis> m_rings;
    std::optional<int> m_score;
    bool m_quit = false;
};

} // namespace dotcade::testing
