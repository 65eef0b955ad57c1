#pragma once

#ifndef Q_MOC_RUN // Qt 6.4's moc cannot read the concepts in this header.
#include <coroutine>
#endif
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace dotcade {

/// A job that says `co_await Pause()` lets its caller do something else, or drop it.
using Pause = std::suspend_always;

/// Keeps what a job returns.
template <typename Result>
struct JobResult {
    void return_value(Result value) { result.emplace(std::move(value)); }
    Result take() { return std::move(*result); }

    std::optional<Result> result;
};

template <>
struct JobResult<void> {
    void return_void() {}
    void take() {}
};

/// Long work that is done in short steps, so that it can share one thread with the frames and can be
/// cancelled.
///
/// Write it as a function that returns a Job. Put `co_await Pause()` after every millisecond or so of work,
/// and `co_await` any other job that it needs. Nothing runs before the first `step`, so the function must
/// take its arguments by value, unless they outlive the job. Destroying a job cancels it.
template <typename Result>
class [[nodiscard]] Job {
public:
    struct promise_type : JobResult<Result> {
        Job get_return_object() { return Job(Handle::from_promise(*this)); }
        Pause initial_suspend() { return {}; }
        Pause final_suspend() noexcept { return {}; }
        void unhandled_exception() { failure = std::current_exception(); }

        std::exception_ptr failure;
        /// Takes a step of the job that this one waits for.
        std::function<bool()> stepAwaited;
    };

    Job(Job&& other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    Job& operator=(Job&& other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Job()
    {
        if (m_handle) {
            m_handle.destroy();
        }
    }

    /// Works up to the next pause, and returns whether the job is done. It must not be done yet.
    bool step()
    {
        std::function<bool()>& stepAwaited = m_handle.promise().stepAwaited;
        if (stepAwaited && !stepAwaited()) {
            return false;
        }
        stepAwaited = nullptr;
        m_handle.resume();
        return m_handle.done();
    }

    /// Takes the steps that are left without a pause. It returns the result, or throws what the job threw.
    Result finish()
    {
        while (!m_handle.done()) {
            step();
        }
        if (m_handle.promise().failure) {
            std::rethrow_exception(m_handle.promise().failure);
        }
        return m_handle.promise().take();
    }

    /// The language calls these three for `co_await`.
    bool await_ready() { return step(); }
    template <typename Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting)
    {
        waiting.promise().stepAwaited = [this] { return step(); };
    }
    Result await_resume() { return finish(); }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Job(Handle handle) : m_handle(handle) {}

    Handle m_handle;
};

} // namespace dotcade
