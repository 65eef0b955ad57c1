#pragma once

#include "core/Job.h"

#include <QString>

namespace dotcade {

/// Runs `work`, and tells the player why it failed: a bad file or code, or a lack of memory. It returns an
/// empty text if the work succeeded.
QString faultOf(const std::function<void()>& work);

/// Holds a result, or else a fault as `faultOf` gives it.
template <typename Result>
struct OrFault {
    std::optional<Result> result;
    QString fault;
};

template <typename Result>
Job<OrFault<Result>> catchingFault(Job<Result> job)
{
    while (!job.step()) {
        co_await Pause();
    }
    OrFault<Result> outcome;
    outcome.fault = faultOf([&] { outcome.result.emplace(job.finish()); });
    co_return std::move(outcome);
}

} // namespace dotcade
