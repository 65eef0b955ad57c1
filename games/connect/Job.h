#pragma once

#include <QCoreApplication>
#include <QThread>

#include <functional>
#include <optional>
#include <stop_token>

namespace dotcade::connect {

/// Takes the number of steps that are done, and answers whether the work is still wanted.
using GoOn = std::function<bool(int)>;

/// Work on a thread of its own, which the GUI thread never waits for. Cancelling the job, starting it again
/// or destroying it drops the result, even one that is already on its way.
///
/// QFuture could do this, but ThreadSanitizer cannot see how it hands a result over.
template <typename Result>
class Job {
public:
    /// Both are called on this thread.
    explicit Job(std::function<void(const Result&)> done, std::function<void(int)> progressed = {})
        : m_done(std::move(done)), m_progressed(std::move(progressed))
    {
    }

    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` may outlive the job, so it must own what it uses.
    void start(std::function<std::optional<Result>(const GoOn&)> work)
    {
        cancel();
        m_stop = {};
        QThread* thread = QThread::create([this, work = std::move(work), stop = m_stop.get_token()] {
            const std::optional<Result> result = work([&](int steps) {
                sendBack(stop, [this, steps] { m_progressed(steps); });
                return !stop.stop_requested();
            });
            if (result) {
                sendBack(stop, [this, value = *result] { m_done(value); });
            }
        });
        // A thread that is still winding down when the program ends is joined by its destructor.
        thread->setParent(QCoreApplication::instance());
        QObject::connect(thread, &QThread::finished, thread, [thread] {
            thread->wait();
            thread->deleteLater();
        });
        thread->start();
    }

    void cancel() { m_stop.request_stop(); }

private:
    /// A QThread object lives on the thread that made it, which is also the only one to cancel.
    static void sendBack(const std::stop_token& stop, const std::function<void()>& call)
    {
        QMetaObject::invokeMethod(QThread::currentThread(), [stop, call] {
            if (!stop.stop_requested()) {
                call();
            }
        });
    }

    std::function<void(const Result&)> m_done;
    std::function<void(int)> m_progressed;
    std::stop_source m_stop;
};

} // namespace dotcade::connect
