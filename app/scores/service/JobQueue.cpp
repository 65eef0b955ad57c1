#include "service/JobQueue.h"

namespace dotcade {

Job<void> JobQueue::add(StoreJob job)
{
    QList<StoreJob>& jobs = job.kind == StoreJob::Kind::Read ? m_reads : m_writes;
    const auto isCheckpoint = [](const StoreJob& each) { return each.kind == StoreJob::Kind::Checkpoint; };
    if (isCheckpoint(job) && !jobs.isEmpty() && isCheckpoint(jobs.last()) && jobs.last().round == job.round) {
        jobs.takeLast().report({}, false);
    }
    jobs.append(job);
    co_return co_await drain(jobs);
}

Job<void> JobQueue::retry()
{
    co_await drain(m_writes);
    co_return co_await drain(m_reads);
}

QList<StoreJob> JobQueue::waitingSteps() const
{
    QList<StoreJob> steps = m_writes;
    steps.removeIf([](const StoreJob& job) { return !job.isStep(); });
    return steps;
}

Job<void> JobQueue::drain(QList<StoreJob>& jobs)
{
    std::optional<StoreError> obstacle;
    const QList<StoreJob> due = std::exchange(jobs, {});
    for (const StoreJob& job : due) {
        // A change gets past a step that fails on a full disk, since it may be the Delete that makes room.
        const auto holdsUp = [&](const std::optional<StoreError>& fault) {
            return fault && (fault->kind == StoreError::Kind::Busy || job.isStep());
        };
        std::optional<StoreError> fault = obstacle;
        if (!holdsUp(obstacle)) {
            fault = co_await attempt(job);
        }
        if (holdsUp(fault)) {
            obstacle = fault;
            jobs.append(job);
        }
        job.report(fault, holdsUp(fault));
    }
}

Job<std::optional<StoreError>> JobQueue::attempt(const StoreJob& job)
{
    try {
        if (job.kind == StoreJob::Kind::Read) {
            m_file.read(job.work);
        } else if (job.longWork) {
            co_await m_file.useInSteps(job.longWork);
        } else {
            m_file.use([&](ScoreStore& store) { store.database().transact([&] { job.work(store); }); });
        }
        co_return std::nullopt;
    } catch (const StoreError& error) {
        co_return error;
    } catch (const std::bad_alloc&) {
        co_return StoreError::outOfMemory();
    }
}

} // namespace dotcade
