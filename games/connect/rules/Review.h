#pragma once

#include "rules/ConnectRules.h"
#include "rules/Reason.h"
#include "rules/coach/Coach.h"

#include <functional>

namespace dotcade::connect {

/// This is what the coach makes of one decision.
struct Assessment {
    Decision decision;
    coach::Judgement judgement;
    /// These explain the coach's move, and the one that was played.
    Reason reason;
    Reason playedReason;

    bool isMistake() const { return judgement.isMistake(); }
    bool isMissedLoop() const { return isMistake() && isLoop(judgement.best) && !isLoop(decision.played); }
    /// The board itself explains a plain mistake, so it can be taught.
    bool isPlainMistake() const { return isMistake() && reason.outdoes(playedReason); }
    bool isCoachsMove() const { return decision.clearing() == reason.clearing; }
};

Job<Assessment> assess(Decision decision);

struct Review {
    std::vector<Assessment> moves;
    /// The coach scores this from the same seed, in as many moves.
    int coachScore = 0;

    /// Returns the places in `moves` of the mistakes, the costliest first.
    std::vector<int> mistakes() const;
    /// Picks up to five mistakes to learn from, each of another kind. The plain ones come first, and the
    /// costliest among them.
    std::vector<int> lessons() const;
};

/// Lets the coach play a round that is limited by its moves.
Job<int> coachsScoreIn(Limits limits, Seed seed);

/// After each decision it tells `report` how many are done.
Job<Review> reviewRound(std::vector<Decision> decisions, Seed seed, std::function<void(int)> report = {});

} // namespace dotcade::connect
