#include "scores/ScoreService.h"

#include "scores/Rescue.h"

#include <QDir>
#include <QElapsedTimer>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// From the start or a change to the next check and backup.
constexpr auto MaintenanceDelay = 2000ms;
/// A large store waits longer, so that backups take at most this fraction of the time.
constexpr int MaintenanceShare = 20;

void finish(QThread& thread, QObject& resident)
{
    QMetaObject::invokeMethod(&resident, [&thread] { thread.quit(); });
    thread.wait();
}

} // namespace

ScoreService::ScoreService(const QString& folder)
    : m_file(folder, [this](const QString& message) {
          QMetaObject::invokeMethod(this, [this, message] {
              emit noticed(message);
              emit changed();
          });
      })
{
    m_thread.setObjectName("scores");
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    m_retry.setInterval(3s);
    connect(&m_retry, &QTimer::timeout, this, &ScoreService::retryUnsaved);

    m_maintenanceThread.setObjectName("backup");
    m_maintainer.moveToThread(&m_maintenanceThread);
    m_maintenanceThread.start();
    m_maintenance.setSingleShot(true);
    connect(&m_maintenance, &QTimer::timeout, this, &ScoreService::maintain);
    connect(this, &ScoreService::changed, this, &ScoreService::scheduleMaintenance);
    m_maintenance.start(MaintenanceDelay);

    deliverRescuedRounds();
}

ScoreService::~ScoreService()
{
    finish(m_thread, m_worker);
    saveOrRescue(m_unsaved.values());
    finish(m_maintenanceThread, m_maintainer);
}

void ScoreService::save(const Table& table, const StoredRound& round, QObject* context,
                        const std::function<void(std::optional<Standing>)>& done)
{
    const auto standing = std::make_shared<Standing>();
    persist(round.uid,
            {.job =
                 [=](ScoreStore& store) {
                     store.add(round);
                     KeptRounds(store).drop(round.uid);
                     *standing = store.standing(table, round);
                 },
             .player = round.player},
            Urgency::Final, [=, alive = QPointer(context)](bool saved) {
                if (alive) {
                    done(saved ? std::optional(*standing) : std::nullopt);
                }
            });
}

void ScoreService::keep(const KeptRound& round, const std::optional<StoredRound>& scored, Urgency urgency)
{
    persist(round.uid,
            {.job =
                 [=](ScoreStore& store) {
                     KeptRounds(store).put(round);
                     if (scored) {
                         store.add(*scored);
                     }
                 },
             .player = round.player},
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
    // Attempts would pile up behind a job that is waiting for the file.
    if (m_jobsUnderWay > 0) {
        return;
    }
    const QMap<QString, Unsaved> unsaved = m_unsaved;
    for (const auto& [uid, round] : unsaved.asKeyValueRange()) {
        persist(uid, round, Urgency::Checkpoint);
    }
}

void ScoreService::persist(const QString& uid, Unsaved round, Urgency urgency,
                           const std::function<void(bool)>& done)
{
    round.serial = ++m_lastSerial;
    round.hasFailed = m_unsaved.value(uid).hasFailed;
    m_unsaved[uid] = round;
    enqueue([job = round.job](ScoreStore& store) { store.database().transact([&] { job(store); }); },
            [=, this](const std::optional<QString>& failure) {
                // Meanwhile the round may have been forgotten, or have moved on to a later state.
                const bool isLatest = m_unsaved.value(uid).serial == round.serial;
                if (isLatest && failure) {
                    m_unsaved[uid].hasFailed = true;
                    m_retry.start();
                } else if (isLatest) {
                    m_unsaved.remove(uid);
                }
                if (urgency == Urgency::Final && failure) {
                    m_hasToldOfUnsaved = true;
                    emit noticed(
                        tr("The round could not be saved to %1: %2. Dotcade keeps trying while it is open.")
                            .arg(QDir::toNativeSeparators(m_file.path()), *failure));
                } else if (!failure && (urgency == Urgency::Final || round.hasFailed)) {
                    emit changed();
                    reportRecovery();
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
            m_file.useSoon(job);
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

void ScoreService::reportRecovery()
{
    if (std::ranges::none_of(std::as_const(m_unsaved), &Unsaved::hasFailed) &&
        std::exchange(m_hasToldOfUnsaved, false)) {
        m_lastReadFailure.clear();
        emit noticed(tr("Saving works again, and the waiting rounds are saved."));
    }
}

void ScoreService::deliverRescuedRounds()
{
    const Rescue rescue(m_file.path());
    if (rescue.isWaiting()) {
        enqueue([rescue](ScoreStore& store) { rescue.deliver(store); },
                [this](const std::optional<QString>& failure) {
                    if (!failure) {
                        emit changed();
                        emit noticed(tr("The rounds that could not be saved last time are saved now."));
                    }
                });
    }
}

void ScoreService::saveOrRescue(QList<Unsaved> rounds)
{
    if (rounds.isEmpty()) {
        return;
    }
    std::ranges::sort(rounds, {}, &Unsaved::serial);
    const Job saveAll = [&](ScoreStore& store) {
        for (const Unsaved& round : std::as_const(rounds)) {
            round.job(store);
        }
    };
    try {
        m_file.use([&](ScoreStore& store) { store.database().transact([&] { saveAll(store); }); });
        return;
    } catch (const StoreError&) {
        // Another folder may still take them.
    }
    QList<PlayerId> players;
    std::ranges::transform(rounds, std::back_inserter(players), &Unsaved::player);
    try {
        Rescue(m_file.path()).write(players, saveAll);
    } catch (const StoreError& error) {
        qWarning("The unsaved rounds are lost: %s.", qUtf8Printable(error.message));
    }
}

void ScoreService::scheduleMaintenance()
{
    if (!m_maintenance.isActive()) {
        m_maintenance.start();
    }
}

void ScoreService::maintain()
{
    if (std::exchange(m_isMaintaining, true)) {
        scheduleMaintenance();
        return;
    }
    QMetaObject::invokeMethod(&m_maintainer, [this] {
        QElapsedTimer timer;
        timer.start();
        m_file.maintain();
        QMetaObject::invokeMethod(this, [this, took = std::chrono::milliseconds(timer.elapsed())] {
            m_isMaintaining = false;
            m_maintenance.setInterval(std::max(MaintenanceDelay, took * MaintenanceShare));
        });
    });
}

} // namespace dotcade
