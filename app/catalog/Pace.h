#pragma once

#include "Game.h"

namespace dotcade {

/// The score that a stored round had at each point, for another round to be measured against.
class Pace {
public:
    /// Compares with nothing.
    Pace() = default;
    /// Replays the record, so a page makes one through `inBackground`.
    Pace(const Game& game, const QByteArray& record);

    /// What the stored round had at these rules' present progress.
    std::optional<int> scoreBeside(const Rules& rules) const;
    std::optional<int> finalScore() const
    {
        return m_scores.empty() ? std::nullopt : m_scores.rbegin()->second;
    }

    /// By how much these rules are ahead at their present progress; negative when behind. Empty when there is
    /// nothing to compare yet.
    std::optional<int> lead(const Rules& rules) const;

private:
    bool m_lowerIsBetter = false;
    /// By `Rules::progress`.
    std::map<std::int64_t, std::optional<int>> m_scores;
};

} // namespace dotcade
