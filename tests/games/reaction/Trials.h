#pragma once

#include "rules/Commands.h"
#include "rules/ReactionRules.h"

/// Ways to end the trial under way.
namespace dotcade::reaction::trials {

inline bool press(ReactionRules& rules, int time, InputKind input = InputKind::Mouse)
{
    rules.advanceTo(rules.stimulusDueAt() + time);
    return rules.apply(respond({.target = rules.stimulus().target, .time = time, .input = input}));
}

inline void leaveAlone(ReactionRules& rules)
{
    rules.advanceTo(rules.stimulusDueAt() + rules.stimulus().limit);
}

/// Plays the rest of the round without an error.
inline void playWell(ReactionRules& rules, int time)
{
    while (!rules.isOver()) {
        if (rules.stimulus().isStopSign) {
            leaveAlone(rules);
        } else {
            press(rules, time);
        }
    }
}

} // namespace dotcade::reaction::trials
