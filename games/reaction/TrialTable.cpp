#include "TrialTable.h"

#include "rules/Names.h"

namespace dotcade::reaction {
namespace {

QVariantList rowOf(int number, const Trial& trial, const char* outcome)
{
    const Response response = trial.response.value_or(Response());
    const auto ifTimed = [&trial](const QVariant& value) { return trial.response ? value : QVariant(); };
    return {number,
            static_cast<int>(trial.wait),
            trial.stimulus.isStopSign ? "stop" : "go",
            trial.stimulus.target + 1,
            ifTimed(response.target + 1),
            ifTimed(response.time),
            outcome,
            ifTimed(idOf(response.input)),
            ifTimed(idOf(response.stamp)),
            response.refreshRate > 0 ? response.refreshRate : QVariant(),
            static_cast<int>(trial.endedAt)};
}

} // namespace

QStringList trialColumns()
{
    return {"trial",   "wait_ms", "stimulus", "box",        "response", "time_ms",
            "outcome", "device",  "stamp",    "refresh_hz", "ended_ms"};
}

QList<QVariantList> trialRows(Trials trials)
{
    QList<QVariantList> rows;
    for (const Trial& trial : trials) {
        rows.append(rowOf(static_cast<int>(rows.size()) + 1, trial, idOf(trial.result)));
    }
    return rows;
}

QList<QVariantList> trialRows(std::span<const DuelPoint> points)
{
    QList<QVariantList> rows;
    int number = 0;
    for (const DuelPoint& point : points) {
        ++number;
        for (int side = 0; side < DuelSides; ++side) {
            const Trial trial{.wait = point.wait,
                              .stimulus = {.target = side},
                              .response = point.responses.at(side),
                              .endedAt = point.endedAt};
            rows.append(rowOf(number, trial, idOf(point, side)));
        }
    }
    return rows;
}

} // namespace dotcade::reaction
