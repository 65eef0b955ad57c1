#include "service/JobQueue.h"

namespace dotcade {

void JobQueue::add(const StoreJob& job)
{
    QList<StoreJob>& jobs = job.kind == StoreJob::Kind::Read ? m_reads : m_writes;
    const auto isCheckpoint = [](const StoreJob& each) { return each.kind == StoreJob::Kind::Checkpoint; };
    if (isCheckpoint(job) && !jobs.isEmpty() && isCheckpoint(jobs.last()) && jobs.last().round == job.round) {
        jobs.takeLast().report({}, false);
    }
    jobs.append(job);
    drain(jobs);
}

void JobQueue::retry()
{
    drain(m_writes);
    drain(m_reads);
}

QList<StoreJob> JobQueue::waitingSteps() const
{
    QList<StoreJob> steps = m_writes;
    steps.removeIf([](const StoreJob& job) { return !job.isStep(); });
    return steps;
}

void JobQueue::drain(QList<StoreJob>& jobs)
{
    std::optional<StoreError> obstacle;
    for (const StoreJob& job : std::exchange(jobs, {})) {
        // A change gets past a step that fails on a full disk, since it may be the Delete that makes room.
        const auto holdsUp = [&](const std::optional<StoreError>& fault) {
            return fault && (fault->kind == StoreError::Kind::Busy || job.isStep());
        };
        const std::optional<StoreError> fault = holdsUp(obstacle) ? obstacle : attempt(job);
        if (holdsUp(fault)) {
            obstacle = fault;
            jobs.append(job);
        }
        job.report(fault, holdsUp(fault));
    }
}

std::optional<StoreError> JobQueue::attempt(const StoreJob& job)
{
    try {
        if (job.kind == StoreJob::Kind::Read) {
            m_file.read(job.work);
        } else {
            m_file.use([&](ScoreStore& store) { store.database().transact([&] { job.work(store); }); });
        }
        return {};
    } catch (const StoreError& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return StoreError::outOfMemory();
    }
}

} // namespace dotcade
