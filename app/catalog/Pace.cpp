#include "Pace.h"

#include "VerifiedRecord.h"
#include "core/Replay.h"

namespace dotcade {

Pace::Pace(const Game& game, const QByteArray& record)
{
    const VerifiedRecord verified(game, record);
    if (!verified.succeeded()) {
        return;
    }
    const QString mode = QString::fromStdString(verified.record().mode);
    m_lowerIsBetter = game.table(mode).lowerIsBetter;
    const std::unique_ptr<Rules> rules = game.plugin().createRules(mode, verified.record().seed);
    replay(*rules, verified.record(), [&] { m_scores[rules->progress()] = rules->outcome().score; });
}

std::optional<int> Pace::scoreBeside(const Rules& rules) const
{
    const auto after = m_scores.upper_bound(rules.progress());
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
