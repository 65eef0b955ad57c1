#include "host/ReplayMoment.h"

#include "core/Replay.h"

#include <algorithm>

namespace dotcade {

ReplayMoment::ReplayMoment(const GamePlugin& plugin, const QString& mode, const RoundRecord& record,
                           Millis time)
    : ReplayMoment(inSteps(plugin, mode, record, time).finish())
{
}

Job<ReplayMoment> ReplayMoment::inSteps(const GamePlugin& plugin, QString mode, const RoundRecord& record,
                                        Millis time)
{
    ReplayMoment moment(plugin, mode, record);
    const Millis target = std::clamp<Millis>(time, 0, moment.end);
    moment.played = co_await playInSteps(*moment.rules, *moment.bot, target);
    co_return moment;
}

ReplayMoment::ReplayMoment(const GamePlugin& plugin, const QString& mode, const RoundRecord& record)
    : seed(record.seed), end(record.elapsed), rules(plugin.createRules(mode, record.seed)),
      bot(std::make_unique<ReplayBot>(record.commands))
{
}

} // namespace dotcade
