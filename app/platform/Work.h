#pragma once

#include "host/Background.h"

/// Work is done away from the frame in one of two forms: on threads, or in short slices on the one thread
/// that a browser has.
namespace dotcade::platform {

enum class WorkForm { Threads, OneThread };

/// Call it before any work is started. It also serves the kit's `inBackground`. Until then the form is
/// OneThread.
void chooseWorkForm(WorkForm form);
WorkForm workForm();

/// Returns once no step of `inBackground` is running. Cancel the tasks first, by destroying their contexts.
void awaitBackground();

/// Does pieces of work one after another, in the order in which they were posted.
class Lane {
public:
    Lane();
    /// Finishes what was posted.
    ~Lane();
    Q_DISABLE_COPY_MOVE(Lane)

    void postSteps(Steps steps);
    void post(const std::function<void()>& work)
    {
        postSteps([work] {
            work();
            return true;
        });
    }
    /// Returns once all that was posted is done.
    void finish();

private:
    struct Queue;

    std::unique_ptr<Queue> m_queue;
};

} // namespace dotcade::platform
