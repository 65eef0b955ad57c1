#pragma once

#include "rules/Trial.h"

namespace dotcade::reaction {

/// Running counts of a round's trials. A voided trial counts as nothing else.
struct TrialTally {
    int trials = 0;
    int hits = 0;
    int stopSigns = 0;
    int errors = 0;
    int falseStarts = 0;
    int timeOuts = 0;
    int voided = 0;

    void add(const Trial& trial)
    {
        if (trial.result == Result::Voided) {
            ++voided;
            return;
        }
        ++trials;
        hits += trial.result == Result::Hit ? 1 : 0;
        stopSigns += trial.stimulus.isStopSign ? 1 : 0;
        errors += isError(trial.result) ? 1 : 0;
        falseStarts += trial.result == Result::FalseStart ? 1 : 0;
        timeOuts += trial.result == Result::TimeOut ? 1 : 0;
    }
};

} // namespace dotcade::reaction
