#pragma once

#include "file/StoreFile.h"

namespace dotcade {

/// Describes work for the store, and what becomes of it.
struct StoreJob {
    enum class Kind {
        Read,
        /// Asked for by the player, who is told if it fails.
        Change,
        /// A step of a round's life is tried until it succeeds.
        Step,
        /// A checkpoint is a step that a later checkpoint of the same round makes needless.
        Checkpoint
    };

    bool isStep() const { return kind == Kind::Step || kind == Kind::Checkpoint; }

    Kind kind = Kind::Read;
    /// Only a step has these two.
    QString round;
    PlayerId player = 0;
    /// A job has one of these two. Long work makes its own transaction.
    std::function<void(ScoreStore&)> work;
    StoreFile::LongWork longWork;
    /// This is called after each try, with the fault if there was one, and whether the job will be tried
    /// again.
    std::function<void(const std::optional<StoreError>& fault, bool waits)> report;
};

/// Holds the jobs of the store's lane, which alone may use it. Writes keep their order, and so do reads.
///
/// Whatever another program's lock stops waits for `retry`, so no job holds the lane for long, and reads
/// get past a write that waits.
class JobQueue {
public:
    explicit JobQueue(StoreFile& file) : m_file(file) {}

    /// These two run the jobs that can run. Each must be done before the next is begun.
    Job<void> add(StoreJob job);
    Job<void> retry();

    /// The steps that have not succeeded yet, oldest first.
    QList<StoreJob> waitingSteps() const;

private:
    Job<void> drain(QList<StoreJob>& jobs);
    Job<std::optional<StoreError>> attempt(const StoreJob& job);

    StoreFile& m_file;
    QList<StoreJob> m_reads;
    QList<StoreJob> m_writes;
};

} // namespace dotcade
