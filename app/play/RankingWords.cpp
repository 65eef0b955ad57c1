#include "RankingWords.h"

namespace dotcade {

Ranking RankingWords::ofStored(const Game& game, const StoredRound& round)
{
    return rankingOf({.origin = round.ranked ? Origin::Fresh : Origin::Unexplained,
                      .modeIsRanked = game.factsOf(round.mode).ranked,
                      .helped = round.assisted});
}

QString RankingWords::heading(Ranking ranking, const QString& name, bool isDaily)
{
    if (ranking == Ranking::Ranked || ranking == Ranking::UnrankedMode || ranking == Ranking::ByBot) {
        return name;
    }
    if (ranking == Ranking::PlayerRemoved) {
        return tr("%1, not stored").arg(name);
    }
    return tr("%1, unranked").arg(isDaily && ranking != Ranking::AgainstTheRules ? tr("Practice") : name);
}

QString RankingWords::reason(Ranking ranking)
{
    switch (ranking) {
    case Ranking::ByBot:
        return tr("Played by a bot, so not stored.");
    case Ranking::PlayerRemoved:
        return tr("Not stored: its player was removed in another window.");
    case Ranking::Helped:
        return tr("Unranked: played with help.");
    case Ranking::ContinuedElsewhere:
        return tr("Unranked: this round was already continued elsewhere.");
    case Ranking::Practice:
        return tr("Unranked: only the day's first attempt counts.");
    case Ranking::KnownSeed:
        return tr("Unranked: only a freshly dealt round counts.");
    case Ranking::AgainstTheRules:
        return tr("Unranked by this mode's rules.");
    case Ranking::Unexplained:
        return tr("Unranked");
    case Ranking::Ranked:
    case Ranking::UnrankedMode:
        break;
    }
    return {};
}

QString RankingWords::note(Ranking ranking)
{
    if (ranking == Ranking::Ranked) {
        return {};
    }
    return ranking == Ranking::Helped ? tr("With help") : tr("Unranked");
}

QString RankingWords::offer(Ranking ranking)
{
    return ranking == Ranking::Ranked ? tr("A fresh round, ranked") : tr("The same round again, unranked");
}

} // namespace dotcade
