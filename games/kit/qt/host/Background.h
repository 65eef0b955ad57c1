#pragma once

#include "core/Job.h"

#include <QObject>

#include <memory>

namespace dotcade {

/// Each call takes one short step of some work, and returns whether that was the last.
using Steps = std::function<bool()>;

/// Takes the steps on this thread, a few milliseconds at a time, between its events.
void runInSlices(Steps steps);
void setSliceLength(std::chrono::milliseconds length);

/// The platform says where `inBackground` takes its steps. Until it does, that is `runInSlices`.
void setBackgroundRunner(std::function<void(Steps)> runner);

/// Counts the calls of `inBackground` that still owe their result, so that screenshots and tests can wait.
int backgroundTasks();

/// `inBackground` is built on this, which calls `done` on this thread after the last step.
void startInBackground(QObject* context, Steps steps, std::function<void()> done);

/// Lets plain work stand where a job is expected, as a job of one step.
template <typename Result>
Job<Result> asJob(Result result)
{
    co_return std::move(result);
}

template <typename Result>
Job<Result> asJob(Job<Result> job)
{
    return job;
}

/// Runs `work` away from the frame, and then `done(result)` on this thread. If `context` goes first, the work
/// is cancelled at its next pause. `work` returns its result or, if it can take more than a few milliseconds,
/// a Job for it. It may run on another thread and outlive `context`, so it must capture by value.
/// It outlives its job, so it may itself be a coroutine that uses what it captured.
template <typename Work, typename Done>
void inBackground(QObject* context, Work work, const Done& done)
{
    struct Task {
        Work work;
        std::optional<decltype(asJob(work()))> job;
    };
    const auto task = std::make_shared<Task>(Task{std::move(work), {}});
    const auto step = [task] {
        if (!task->job) {
            task->job = asJob(task->work());
        }
        return task->job->step();
    };
    startInBackground(context, step, [task, done] { done(task->job->finish()); });
}

} // namespace dotcade
