#pragma once

#include "Database.h"
#include "ScoreStore.h"
#include "core/Job.h"

#include <QCoreApplication>

#include <atomic>
#include <mutex>

namespace dotcade {

/// The store as a file: created, checked, migrated, backed up and repaired, as docs/store.md describes.
///
/// Each use has its own connection, so nothing goes stale when the disk or another instance changes the file.
/// Any thread may call any function.
class StoreFile {
    Q_DECLARE_TR_FUNCTIONS(StoreFile)

public:
    /// Takes a message for the player about a repair or a failed backup.
    using Reporter = std::function<void(const QString&)>;

    /// `patience` is how long a statement waits for the lock of another program.
    StoreFile(const QString& folder, Reporter report,
              std::chrono::milliseconds patience = Database::UsualPatience);

    QString path() const { return m_path; }

    /// Runs `work` on the store; a second time if the first met damage. Throws StoreError.
    void use(const std::function<void(ScoreStore&)>& work);
    /// Does as `use` does, for work that takes its time. The store stays open between the steps.
    using LongWork = std::function<Job<void>(ScoreStore&)>;
    Job<void> useInSteps(LongWork work);
    /// Does as `use` does, for work that only reads. It does not wait for the first check of the file, which
    /// takes long in a large store.
    void read(const std::function<void(ScoreStore&)>& work);
    /// Does the slow work that nobody waits for: the first check, and a backup if one is due. It returns
    /// false if another program's lock was in the way.
    bool maintain();
    /// Brings the backup up to date. Call it when the program has finished with the store.
    void close();

private:
    std::unique_ptr<Database> open();
    Job<void> write(const LongWork& work);
    void checkOnce();
    void backUp();
    /// Says whether the error is damage, which is then repaired.
    bool repairAfter(const StoreError& error);

    QString m_path;
    Reporter m_report;
    std::chrono::milliseconds m_patience;
    std::atomic<bool> m_wasThere = false;
    std::atomic<bool> m_checked = false;
    /// Two commits can leave the file with the same time, so this run's own are noted too.
    std::atomic<bool> m_hasWritten = false;
    std::atomic<bool> m_backupFails = false;
    std::mutex m_checking;
};

} // namespace dotcade
