#pragma once

namespace dotcade {

/// Says whether a round is ranked and, if it is not, why.
enum class Ranking {
    Ranked,
    /// These two are not even stored.
    ByBot,
    PlayerRemoved,

    UnrankedMode,
    Helped,
    ContinuedElsewhere,
    Practice,
    KnownSeed,
    AgainstTheRules,
    /// The store holds the round as unranked, and keeps no reason.
    Unexplained
};

/// A round's kind decides its origin before the first move.
enum class Origin { Fresh, KnownSeed, Practice, Bot, Unexplained };

/// Only the store can know these, since another window may have brought them about.
struct StoreFacts {
    bool playerRemoved = false;
    /// The daily attempt was given up, or another round holds it.
    bool attemptLost = false;
    /// The round was taken up twice from one kept state, and the other play was stored first.
    bool continuedElsewhere = false;
};

struct RankingFacts {
    Origin origin = Origin::Fresh;
    /// This comes from `ModeInfo::ranked`.
    bool modeIsRanked = true;
    bool helped = false;
    /// This comes from `Outcome::ranked`.
    bool withinTheRules = true;
    StoreFacts store;
};

/// This is the one rule for ranking. The screens word its answer, and the store asks it as it writes a round.
constexpr Ranking rankingOf(const RankingFacts& facts)
{
    if (facts.origin == Origin::Bot) {
        return Ranking::ByBot;
    }
    if (facts.store.playerRemoved) {
        return Ranking::PlayerRemoved;
    }
    if (!facts.modeIsRanked) {
        return Ranking::UnrankedMode;
    }
    if (facts.helped) {
        return Ranking::Helped;
    }
    if (facts.store.continuedElsewhere) {
        return Ranking::ContinuedElsewhere;
    }
    if (facts.origin == Origin::Practice || facts.store.attemptLost) {
        return Ranking::Practice;
    }
    if (facts.origin == Origin::KnownSeed) {
        return Ranking::KnownSeed;
    }
    if (!facts.withinTheRules) {
        return Ranking::AgainstTheRules;
    }
    return facts.origin == Origin::Unexplained ? Ranking::Unexplained : Ranking::Ranked;
}

constexpr bool isRanked(const RankingFacts& facts)
{
    return rankingOf(facts) == Ranking::Ranked;
}

} // namespace dotcade
