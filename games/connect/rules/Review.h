#pragma once

#include "rules/ConnectRules.h"
#include "rules/Reason.h"
#include "rules/coach/Coach.h"

#include <functional>

namespace dotcade::connect {

/// What the coach makes of one turn.
struct Assessment {
    Turn turn;
    coach::Judgement judgement;
    /// For the coach's move.
    Reason reason;

    bool isMistake() const { return judgement.isMistake(); }
    bool isMissedLoop() const { return isMistake() && isLoop(judgement.best) && !isLoop(turn.played); }
    bool isCoachsMove() const { return turn.clearing() == reason.clearing; }
};

Assessment assess(const Turn& turn);

struct Review {
    std::vector<Assessment> moves;
    /// From the same seed, in as many moves.
    int coachScore = 0;

    /// Positions in `moves` of the costliest mistakes, the worst first.
    std::vector<int> costliest(int most) const;
};

/// After each turn it tells `goOn` how many are done. It gives up, with no result, if the answer is false.
std::optional<Review> reviewRound(const std::vector<Turn>& turns, Seed seed,
                                  const std::function<bool(int)>& goOn);

} // namespace dotcade::connect
