#include "round/Contest.h"

namespace dotcade {

Contest Contest::between(const Game& game, const QString& mode, std::optional<int> mine,
                         std::optional<int> theirs, const QString& rival)
{
    const auto format = [&](std::optional<int> score) {
        return score ? game.format(mode, *score) : QStringLiteral("–");
    };
    Contest contest{.scores = tr("You %1 · %2 %3").arg(format(mine), rival, format(theirs)),
                    .isWon = mine && (!theirs || game.table(mode).isBetter(*mine, *theirs))};
    if (mine == theirs) {
        contest.verdict = tr("A tie");
    } else if (!mine || !theirs) {
        contest.verdict = mine ? tr("You win") : tr("%1 wins").arg(rival);
    } else {
        const QString gap = format(std::abs(*mine - *theirs));
        contest.verdict = contest.isWon ? tr("You win by %1").arg(gap) : tr("%1 wins by %2").arg(rival, gap);
    }
    return contest;
}

} // namespace dotcade
