#include "kinds/DailyRound.h"

#include "DailySeed.h"

namespace dotcade {

DailyRound::DailyRound(QDate day, bool wantsAttempt)
    : RoundKind({.challenge = day.toString(Qt::ISODate), .isLastMode = false}), m_day(day),
      m_wantsAttempt(wantsAttempt)
{
}

void DailyRound::prepare(Round& round, const Environment& /*environment*/)
{
    setOrigin(m_wantsAttempt ? Origin::Fresh : Origin::Practice);
    round.reset(dailySeed(m_day, round.game().id));
}

std::optional<RoundKind::Stake> DailyRound::stakeOf(const Round& /*round*/, QDate /*today*/) const
{
    return Stake{m_day, m_wantsAttempt ? RoundKeeper::Intent::Attempt : RoundKeeper::Intent::Practice};
}

QString DailyRound::admit(bool ranked)
{
    setOrigin(ranked ? Origin::Fresh : Origin::Practice);
    return std::exchange(m_wantsAttempt, false) && !ranked
               ? tr("This day's attempt is already used, so this round is practice.")
               : QString();
}

RoundKind::Costs DailyRound::costs(const Round& round) const
{
    if (!isAttempt()) {
        return {};
    }
    return {.leaving = round.game().resumable
                           ? QString()
                           : tr("Leave this daily attempt? It cannot be continued, and any "
                                "later round is only practice."),
            .restarting = tr("Give up this daily attempt? What follows is practice, and is not ranked."),
            .help = tr("Take help? This daily attempt will then not be ranked.")};
}

} // namespace dotcade
