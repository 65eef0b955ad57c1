#include "RoundKind.h"

#include "DailySeed.h"

namespace dotcade {

std::optional<RoundKind::Stake> RoundKind::stakeOf(const Round& round, QDate today) const
{
    const QDate day =
        m_origin == Origin::KnownSeed ? dayOfSeed(round.record().seed, round.game().id, today) : QDate();
    return day.isValid() ? std::optional(Stake{day}) : std::nullopt;
}

void RoundKind::setOrigin(Origin origin)
{
    m_origin = origin;
    emit originChanged();
}

void RoundKind::deal(Round& round, std::optional<Seed> known, const Environment& environment)
{
    setOrigin(known ? Origin::KnownSeed : Origin::Fresh);
    round.reset(known ? *known : environment.freshSeed());
}

} // namespace dotcade
