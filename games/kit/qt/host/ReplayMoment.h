#pragma once

#include "host/GamePlugin.h"

namespace dotcade {

/// Holds a record played up to some time, for a Round to go on from. Any thread may make one.
struct ReplayMoment {
    ReplayMoment(const GamePlugin& plugin, const QString& mode, const RoundRecord& record, Millis time);
    /// Makes one in steps. The plugin and the record must outlive the job.
    static Job<ReplayMoment> inSteps(const GamePlugin& plugin, QString mode, const RoundRecord& record,
                                     Millis time);

    Seed seed;
    /// The whole record lasts this long.
    Millis end;
    std::unique_ptr<Rules> rules;
    /// It holds the commands that are still to come.
    std::unique_ptr<Bot> bot;
    std::vector<TimedCommand> played;

private:
    ReplayMoment(const GamePlugin& plugin, const QString& mode, const RoundRecord& record);
};

} // namespace dotcade
