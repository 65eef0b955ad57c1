#include "Pace.h"

#include "VerifiedRecord.h"
#include "core/Replay.h"

namespace dotcade {

Job<Pace> Pace::inSteps(const Game& game, QByteArray record)
{
    Pace pace;
    const VerifiedRecord verified = co_await VerifiedRecord::inSteps(game, record);
    if (!verified.succeeded()) {
        co_return pace;
    }
    const QString mode = QString::fromStdString(verified.record().mode);
    pace.m_lowerIsBetter = game.table(mode).lowerIsBetter;
    const std::unique_ptr<Rules> rules = game.plugin().createRules(mode, verified.record().seed);
    const std::function<void()> noteScore = [&] {
        pace.m_scores[rules->progress()] = rules->outcome().score;
    };
    co_await replayInSteps(*rules, verified.record(), noteScore);
    co_return pace;
}

std::optional<int> Pace::scoreBeside(const Rules& rules) const
{
    return scoreAt(rules.progress());
}

bool Pace::hasEndedBefore(const Rules& rules) const
{
    return finalScore() && !rules.timeLimit() && rules.progress() > length();
}

std::optional<Pace::Setback> Pace::worstAgainst(const Pace& other) const
{
    const auto gapAt = [&](int thirds) {
        const std::int64_t progress = std::max(length(), other.length()) * thirds / 3;
        return other.scoreAt(progress).value_or(0) - scoreAt(progress).value_or(0);
    };
    Setback worst;
    for (int third = 0; third < 3; ++third) {
        if (const int lost = gapAt(third + 1) - gapAt(third); lost > worst.points) {
            worst = {third, lost};
        }
    }
    return worst.points > 0 && !m_lowerIsBetter ? std::optional(worst) : std::nullopt;
}

std::optional<int> Pace::scoreAt(std::int64_t progress) const
{
    const auto after = m_scores.upper_bound(progress);
    return after == m_scores.begin() ? std::nullopt : std::prev(after)->second;
}

std::optional<int> Pace::lead(const Rules& rules) const
{
    if (m_scores.empty()) {
        return {};
    }
    const std::optional<int> mine = rules.outcome().score;
    const std::optional<int> theirs = scoreBeside(rules);
    if (m_lowerIsBetter) {
        return mine && theirs ? std::optional(*theirs - *mine) : std::nullopt;
    }
    return mine || theirs ? std::optional(mine.value_or(0) - theirs.value_or(0)) : std::nullopt;
}

} // namespace dotcade
