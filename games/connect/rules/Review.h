#pragma once

#include "rules/ConnectRules.h"
#include "rules/Reason.h"
#include "rules/coach/Coach.h"

#include <functional>

namespace dotcade::connect {

/// What the coach makes of one decision.
struct Assessment {
    Decision decision;
    coach::Judgement judgement;
    /// For the coach's move, and for the one that was played.
    Reason reason;
    Reason playedReason;

    bool isMistake() const { return judgement.isMistake(); }
    bool isMissedLoop() const { return isMistake() && isLoop(judgement.best) && !isLoop(decision.played); }
    /// A mistake that the board itself explains, so that it can be taught.
    bool isPlainMistake() const { return isMistake() && reason.outdoes(playedReason); }
    bool isCoachsMove() const { return decision.clearing() == reason.clearing; }
};

Assessment assess(const Decision& decision);

struct Review {
    std::vector<Assessment> moves;
    /// From the same seed, in as many moves.
    int coachScore = 0;

    /// Positions in `moves` of the mistakes, the costliest first.
    std::vector<int> mistakes() const;
    /// Those of up to three to learn from: the costliest plain ones, with each missed chance only once. If no
    /// mistake is plain, the costliest of all.
    std::vector<int> lessons() const;
};

/// After each decision it tells `goOn` how many are done. It gives up, with no result, if the answer is
/// false.
std::optional<Review> reviewRound(const std::vector<Decision>& decisions, Seed seed,
                                  const std::function<bool(int)>& goOn);

} // namespace dotcade::connect
