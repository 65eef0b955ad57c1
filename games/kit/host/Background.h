#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace dotcade {

/// How many calls of `inBackground` still owe their result. Screenshots and tests wait for none.
inline int& backgroundTasks()
{
    static int count = 0;
    return count;
}

/// Runs `work` in Qt's thread pool, and then `done(result)` on this thread unless `context` is gone by then.
/// `work` may outlive `context`, so it must capture by value.
template <typename Work, typename Done>
void inBackground(QObject* context, Work work, const Done& done)
{
    // Qt 6.4's QFuture::then does not survive the end of its context.
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    ++backgroundTasks();
    QObject::connect(watcher, &QObject::destroyed, [] { --backgroundTasks(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace dotcade
