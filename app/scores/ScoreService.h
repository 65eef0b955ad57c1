#pragma once

#include "scores/KeptRounds.h"
#include "scores/StoreFile.h"

#include <QMap>
#include <QObject>
#include <QPointer>
#include <QThread>
#include <QTimer>

namespace dotcade {

/// The store on a thread of its own, so that the disk never holds up a frame. Jobs run in the order given.
class ScoreService : public QObject {
    Q_OBJECT

public:
    /// A checkpoint in the middle of play makes no news, whether it succeeds or fails.
    enum class Urgency { Checkpoint, Final };

    explicit ScoreService(const QString& folder);
    /// Waits for the queued jobs, tries the unsaved rounds once more, and rescues those that still fail.
    ~ScoreService() override;

    /// Runs `work(store)` there, then `done(result)` here unless it failed or `context` is gone.
    template <typename Work, typename Done>
    void read(QObject* context, Work work, Done done)
    {
        const auto result = std::make_shared<std::invoke_result_t<Work, ScoreStore&>>();
        enqueue([=](ScoreStore& store) { *result = work(store); },
                [=, this, alive = QPointer(context)](const std::optional<QString>& failure) {
                    if (failure) {
                        reportUnreadable(*failure);
                    } else if (alive) {
                        done(*result);
                    }
                });
    }

    /// Runs `work(store)` there in one transaction, and then signals `changed`. It calls `done(result)` as
    /// `read` does. A failure is told to the player, and not tried again.
    template <typename Work, typename Done>
    void write(QObject* context, Work work, Done done)
    {
        const auto result = std::make_shared<std::invoke_result_t<Work, ScoreStore&>>();
        enqueue([=](ScoreStore& store) { store.database().transact([&] { *result = work(store); }); },
                [=, this, alive = QPointer(context)](const std::optional<QString>& failure) {
                    if (failure) {
                        emit noticed(tr("The change could not be saved: %1.").arg(*failure));
                        return;
                    }
                    if (alive) {
                        done(*result);
                    }
                    emit changed();
                });
    }

    /// Calls `done` once the round is committed, or with nothing if that failed.
    void save(const Table& table, const StoredRound& round, QObject* context,
              const std::function<void(std::optional<Standing>)>& done);

    /// Keeps a round that is under way, with the score that it stands at if that must never be lost.
    void keep(const KeptRound& round, const std::optional<StoredRound>& scored, Urgency urgency);
    /// Drops a kept round that ended without a score.
    void forget(const QString& uid);
    /// What `save` and `keep` could not write waits in memory. This runs by itself every few seconds.
    void retryUnsaved();

    bool isIdle() const { return m_jobsUnderWay == 0 && !m_isMaintaining; }

signals:
    /// The stored rounds are different now.
    void changed();
    void noticed(const QString& message);

private:
    using Job = std::function<void(ScoreStore&)>;
    using Completion = std::function<void(const std::optional<QString>& failure)>;

    /// The latest state of a round, until it is committed.
    struct Unsaved {
        Job job;
        PlayerId player = 0;
        quint64 serial = 0;
        bool hasFailed = false;
    };

    void enqueue(const Job& job, const Completion& complete);
    /// As `enqueue`, in one transaction, and again later if it fails. A later job for a round replaces it.
    void persist(const QString& uid, Unsaved round, Urgency urgency,
                 const std::function<void(bool saved)>& done = {});
    void reportUnreadable(const QString& cause);
    void reportRecovery();
    void deliverRescuedRounds();
    void saveOrRescue(QList<Unsaved> rounds);
    void scheduleMaintenance();
    void maintain();

    StoreFile m_file;
    QThread m_thread;
    QObject m_worker;
    int m_jobsUnderWay = 0;
    QString m_lastReadFailure;
    QMap<QString, Unsaved> m_unsaved;
    quint64 m_lastSerial = 0;
    bool m_hasToldOfUnsaved = false;
    QTimer m_retry;
    /// Checks and backups have a second thread, so that no job queues behind them.
    QThread m_maintenanceThread;
    QObject m_maintainer;
    QTimer m_maintenance;
    bool m_isMaintaining = false;
};

} // namespace dotcade
