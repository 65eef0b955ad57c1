#pragma once

#include "CurrentPlayer.h"
#include "Environment.h"
#include "Navigator.h"
#include "Notices.h"

namespace dotcade {

class RoundStarter;

/// The pages of a round use all of these. One leads to another, as a result does to its replay, and hands
/// them on.
struct RoundContext {
    Navigator& navigator;
    RoundStarter& rounds;
    const Environment& environment;
    Settings& settings;
    const CurrentPlayer& player;
    ScoreService& scores;
    Notices& notices;
};

} // namespace dotcade
