#pragma once

#include "Game.h"

namespace dotcade {

/// Holds the score that a stored round had at each point, for another round to be measured against.
class Pace {
public:
    /// Compares with nothing.
    Pace() = default;
    /// Replays the record, so a page gives `inSteps` to `inBackground`.
    Pace(const Game& game, const QByteArray& record) : Pace(inSteps(game, record).finish()) {}
    static Job<Pace> inSteps(const Game& game, QByteArray record);

    /// Returns what the stored round had at these rules' present progress.
    std::optional<int> scoreBeside(const Rules& rules) const;
    std::optional<int> finalScore() const
    {
        return m_scores.empty() ? std::nullopt : m_scores.rbegin()->second;
    }

    /// Returns by how much these rules are ahead at their present progress, or behind if negative. It is
    /// empty when there is nothing to compare yet.
    std::optional<int> lead(const Rules& rules) const;

private:
    bool m_lowerIsBetter = false;
    /// The key is `Rules::progress`.
    std::map<std::int64_t, std::optional<int>> m_scores;
};

} // namespace dotcade
