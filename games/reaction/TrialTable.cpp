#include "TrialTable.h"

#include "rules/Names.h"

namespace dotcade::reaction {

QStringList trialColumns()
{
    return {"trial",   "wait_ms", "stimulus", "box",        "response", "time_ms",
            "outcome", "device",  "stamp",    "refresh_hz", "ended_ms"};
}

QList<QVariantList> trialRows(Trials trials)
{
    QList<QVariantList> rows;
    for (const Trial& trial : trials) {
        const Response response = trial.response.value_or(Response());
        const auto ifTimed = [&trial](const QVariant& value) { return trial.response ? value : QVariant(); };
        rows.append({static_cast<int>(rows.size()) + 1, static_cast<int>(trial.wait),
                     trial.stimulus.isStopSign ? "stop" : "go", trial.stimulus.target + 1,
                     ifTimed(response.target + 1), ifTimed(response.time), idOf(trial.result),
                     ifTimed(idOf(response.input)), ifTimed(idOf(response.stamp)),
                     response.refreshRate > 0 ? response.refreshRate : QVariant(),
                     static_cast<int>(trial.endedAt)});
    }
    return rows;
}

} // namespace dotcade::reaction
