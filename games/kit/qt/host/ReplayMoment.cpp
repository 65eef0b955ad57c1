#include "host/ReplayMoment.h"

#include "core/Replay.h"

#include <algorithm>

namespace dotcade {

ReplayMoment::ReplayMoment(const GamePlugin& plugin, const QString& mode, const RoundRecord& record,
                           Millis time)
    : seed(record.seed), end(record.elapsed), rules(plugin.createRules(mode, record.seed)),
      bot(std::make_unique<ReplayBot>(record.commands))
{
    playUntil(*rules, *bot, std::clamp<Millis>(time, 0, end), played);
}

} // namespace dotcade
