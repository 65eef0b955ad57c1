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
    /// Says whether the stored round had ended before these rules' present progress, with no clock to end
    /// both.
    bool hasEndedBefore(const Rules& rules) const;

    /// Holds a third of a round, from 0, and the points that another round gained on this one there.
    struct Setback {
        int third = 0;
        int points = 0;
    };
    /// Finds where the other round gained the most. It is empty if it gained nowhere, or if scores count
    /// down.
    std::optional<Setback> worstAgainst(const Pace& other) const;
    /// Says whether this round ended in the first nine tenths of the other, as one that runs out of lives
    /// can.
    bool endsWellBefore(const Pace& other) const { return 10 * length() < 9 * other.length(); }

private:
    std::optional<int> scoreAt(std::int64_t progress) const;
    std::int64_t length() const { return m_scores.empty() ? 0 : m_scores.rbegin()->first; }

    bool m_lowerIsBetter = false;
    /// The key is `Rules::progress`.
    std::map<std::int64_t, std::optional<int>> m_scores;
};

} // namespace dotcade
