#pragma once

#include "RoundKeeper.h"
#include "Work.h"
#include "service/Commits.h"
#include "service/JobQueue.h"

#include <QMap>
#include <QObject>
#include <QPointer>
#include <QTimer>

namespace dotcade {

/// The window reaches the store through this. The store works on a lane of its own, so that no disk or lock
/// holds up a frame.
///
/// Each call returns at once. Its `work` may run on another thread, and more than once, so it must capture by
/// value. Its `done` runs on this thread with the result, unless `context` is gone by then.
class ScoreService : public QObject {
    Q_OBJECT

public:
    /// A checkpoint in the middle of play makes no news, whether it succeeds or fails.
    enum class Urgency { Checkpoint, Final };

    /// `tables` are the catalog's.
    explicit ScoreService(const QString& folder, QList<Table> tables = {});

    /// Runs a query. The store refuses anything in it that writes. A failure is told to the player, and then
    /// `failed` is called.
    template <typename Work, typename Done>
    void read(QObject* context, const Work& work, const Done& done, const std::function<void()>& failed = {})
    {
        ask(StoreJob::Kind::Read, context, work, done, failed);
    }

    /// Makes a change in one transaction, after which `changed` is signalled. It waits out another program's
    /// lock. Any other failure is told to the player, and then `failed` is called.
    template <typename Work, typename Done>
    void write(QObject* context, const Work& work, const Done& done, const std::function<void()>& failed = {})
    {
        ask(StoreJob::Kind::Change, context, work, done, failed);
    }

    /// These run RoundKeeper's steps of the same names. They are tried until they succeed. At quit, the
    /// rounds of those that still fail are rescued.
    void keep(const Table& table, const KeptRound& round, const std::optional<StoredRound>& scored,
              Urgency urgency);
    void drop(const KeptRound& round);
    /// Undoes a Delete or a drop, unless its player has been removed since.
    void undoRemoval(const Backup& removed);
    /// `done` gets nothing each time that saving fails, and in the end the stored round and its standing.
    using Saved = std::optional<std::pair<RoundKeeper::Finished, Standing>>;
    void finish(const Table& table, const StoredRound& round, QObject* context,
                const std::function<void(const Saved&)>& done, const QString& levelDay = {});
    /// It is tried until it succeeds, as the round that won is.
    void noteWin(const Win& win);
    void findKept(const QString& uid, QObject* context,
                  const std::function<void(const std::optional<KeptRound>&)>& done);

    /// Runs `RoundKeeper::import` in its many steps, and otherwise does as `write` does.
    void import(const Backup& backup, QObject* context, const std::function<void(const Imported&)>& done);

    /// Returns once the jobs so far have been tried, and what they wrote will last.
    void flush();
    /// Flushes, tries the unsaved rounds once more, rescues those that still fail, and backs the store up.
    void close();
    /// Tries the waiting jobs now. This also runs by itself.
    void retry();
    /// Says whether no job is running. Some may be waiting for `retry`.
    bool isIdle() const { return m_tasksUnderWay == 0 && !m_isMaintaining; }

signals:
    /// The stored rounds may be different now.
    void changed();
    void noticed(const QString& message);
    /// A message from before is no longer true.
    void withdrawn(const QString& message);
    void recovered(const QString& message);

private:
    using Fault = std::optional<StoreError>;

    /// Follows a job that has failed and will be tried again.
    struct Wait {
        int tries = 0;
        /// The player was told this about it.
        QString message;
    };

    template <typename Work, typename Done>
    void ask(StoreJob::Kind kind, QObject* context, const Work& work, const Done& done,
             const std::function<void()>& failed)
    {
        const auto result = std::make_shared<std::invoke_result_t<Work, ScoreStore&>>();
        submit({.kind = kind, .work = [=](ScoreStore& store) { *result = work(store); }},
               [=, alive = QPointer(context)](const Fault& fault, bool waits) {
                   if (alive && !fault) {
                       done(*result);
                   } else if (alive && !waits && failed) {
                       failed();
                   }
               });
    }

    void submit(StoreJob job, const std::function<void(const Fault&, bool waits)>& tried = {});
    void onLane(Job<void> task);
    void tell(const std::function<void()>& call);
    void noteWaiting(quint64 serial, StoreJob::Kind kind, const StoreError& fault);
    void noteEnd(quint64 serial, StoreJob::Kind kind, const Fault& fault);
    void tellOfRecovery();
    void deliverRescuedRounds();
    void saveOrRescue();
    void scheduleMaintenance();
    void maintain();

    const QList<Table> m_tables;
    StoreFile m_file;
    JobQueue m_jobs{m_file};
    Commits m_commits;
    int m_tasksUnderWay = 0;
    quint64 m_lastSerial = 0;
    QMap<quint64, Wait> m_waiting;
    QString m_lastReadFailure;
    QTimer m_retry;
    QTimer m_maintenance;
    bool m_isMaintaining = false;
    /// The lanes stand last, because their work uses all of the above. Checks and backups have their own, so
    /// that no job queues behind them.
    platform::Lane m_lane;
    platform::Lane m_maintenanceLane;
};

} // namespace dotcade
