#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Plays the rounds of one day's challenge. The first may be the player's ranked attempt, and the rest are
/// practice.
class DailyRound : public RoundKind {
    Q_OBJECT

public:
    /// The store decides whether the first round gets the attempt that it wants.
    DailyRound(QDate day, bool wantsAttempt);

    void prepare(Round& round, const Environment& environment) override;
    void takeOver(const KeptRound& kept) override
    {
        setOrigin(kept.ranked ? Origin::Fresh : Origin::Practice);
    }
    std::optional<Stake> stakeOf(const Round& round, QDate today) const override;
    QString admit(bool ranked) override;

    Costs costs(const Round& round) const override;
    void acceptHelp() override { setOrigin(Origin::Practice); }
    bool isWorthKeeping(const Round& round) const override
    {
        return isAttempt() || RoundKind::isWorthKeeping(round);
    }

private:
    bool isAttempt() const { return origin() == Origin::Fresh; }

    QDate m_day;
    bool m_wantsAttempt;
};

} // namespace dotcade
