#include "scores/ScoreService.h"

#include <QDir>

namespace dotcade {

ScoreService::ScoreService(const QString& folder)
    : m_file(folder, [this](const QString& message) {
          QMetaObject::invokeMethod(this, [this, message] { emit noticed(message); });
      })
{
    m_thread.setObjectName("scores");
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    m_retry.setInterval(std::chrono::seconds(3));
    connect(&m_retry, &QTimer::timeout, this, &ScoreService::retryUnsaved);
}

ScoreService::~ScoreService()
{
    for (const Job& job : std::as_const(m_unsaved)) {
        enqueue(job, [](const std::optional<QString>&) {});
    }
    QMetaObject::invokeMethod(&m_worker, [this] { m_thread.quit(); });
    m_thread.wait();
}

void ScoreService::save(const Table& table, const StoredRound& round, QObject* context,
                        const std::function<void(std::optional<Standing>)>& done)
{
    const auto standing = std::make_shared<Standing>();
    persist(
        round.uid,
        [=](ScoreStore& store) {
            store.add(round);
            KeptRounds(store).drop(round.uid);
            *standing = store.standing(table, round);
        },
        Urgency::Final,
        [=, alive = QPointer(context)](bool saved) {
            if (alive) {
                done(saved ? std::optional(*standing) : std::nullopt);
            }
        });
}

void ScoreService::keep(const KeptRound& round, const std::optional<StoredRound>& scored, Urgency urgency)
{
    persist(
        round.uid,
        [=](ScoreStore& store) {
            KeptRounds(store).put(round);
            if (scored) {
                store.add(*scored);
            }
        },
        urgency);
}

void ScoreService::forget(const QString& uid)
{
    m_unsaved.remove(uid);
    enqueue([uid](ScoreStore& store) { KeptRounds(store).drop(uid); }, [](const std::optional<QString>&) {});
}

void ScoreService::retryUnsaved()
{
    if (m_unsaved.isEmpty()) {
        m_retry.stop();
    }
    // A job still under way may hold a later state of one of these rounds.
    if (m_unsaved.isEmpty() || !isIdle()) {
        return;
    }
    const QMap<QString, Job> unsaved = m_unsaved;
    for (const auto& [uid, job] : unsaved.asKeyValueRange()) {
        persist(uid, job, Urgency::Checkpoint, [this](bool saved) {
            if (saved) {
                m_lastReadFailure.clear();
                emit changed();
                emit noticed(tr("Saving works again, and the waiting rounds are saved."));
            }
        });
    }
}

void ScoreService::persist(const QString& uid, const Job& job, Urgency urgency,
                           const std::function<void(bool)>& done)
{
    m_unsaved[uid] = job;
    enqueue([job](ScoreStore& store) { store.database().transact([&] { job(store); }); },
            [=, this](const std::optional<QString>& failure) {
                if (failure) {
                    m_unsaved[uid] = job;
                    m_retry.start();
                } else {
                    m_unsaved.remove(uid);
                }
                if (urgency == Urgency::Final && failure) {
                    emit noticed(
                        tr("The round could not be saved to %1: %2. Dotcade keeps trying while it is open.")
                            .arg(QDir::toNativeSeparators(m_file.path()), *failure));
                } else if (urgency == Urgency::Final) {
                    emit changed();
                }
                if (done) {
                    done(!failure);
                }
            });
}

void ScoreService::enqueue(const Job& job, const Completion& complete)
{
    ++m_jobsUnderWay;
    QMetaObject::invokeMethod(&m_worker, [=, this] {
        std::optional<QString> failure;
        try {
            m_file.use(job);
        } catch (const StoreError& error) {
            failure = error.message;
        }
        QMetaObject::invokeMethod(this, [=, this] {
            complete(failure);
            --m_jobsUnderWay;
        });
    });
}

void ScoreService::reportUnreadable(const QString& cause)
{
    // Every screen reads, and one message is enough.
    if (std::exchange(m_lastReadFailure, cause) != cause) {
        emit noticed(tr("The scores in %1 cannot be opened: %2. You can still play.")
                         .arg(QDir::toNativeSeparators(m_file.path()), cause));
    }
}

} // namespace dotcade
