#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThread>

#include <functional>

namespace dotcade::connect {

/// Work on a thread of its own, which the GUI thread never waits for. Cancelling the job, starting it again
/// or destroying it drops the result, even one that is already on its way.
template <typename Result>
class Job {
public:
    /// `done` is called on this thread.
    explicit Job(std::function<void(const Result&)> done)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this, done = std::move(done)] {
            if (!m_watcher.isCanceled()) {
                done(m_watcher.result());
            }
        });
    }

    ~Job() { cancel(); }

    /// `work` may outlive the job, so it must own what it uses. Unless cancelled, it adds one result.
    void start(std::function<void(QPromise<Result>&)> work)
    {
        cancel();
        QPromise<Result> promise;
        promise.start();
        m_watcher.setFuture(promise.future());
        QThread* thread = QThread::create([work = std::move(work), promise = std::move(promise)]() mutable {
            work(promise);
            promise.finish();
        });
        // A thread that is still winding down when the program ends is joined by its destructor.
        thread->setParent(QCoreApplication::instance());
        QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
        thread->start();
    }

    void cancel() { m_watcher.cancel(); }

    /// For its progress.
    const QFutureWatcherBase& watcher() const { return m_watcher; }

private:
    QFutureWatcher<Result> m_watcher;
};

} // namespace dotcade::connect
