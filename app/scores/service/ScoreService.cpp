#include "service/ScoreService.h"

#include "Store.h"
#include "Wins.h"
#include "file/Rescue.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// This long passes from the start or a change to the next check and backup.
constexpr auto MaintenanceDelay = 2000ms;
/// A large store waits longer, so that backups take at most this fraction of the time.
constexpr int MaintenanceShare = 20;

/// A job waits this long for another program's lock. It is then tried again, while other jobs go on.
constexpr auto LockPatience = 100ms;
/// Another window's commit passes sooner, and is worth no message.
constexpr int TriesBeforeTelling = 6;

Job<void> discarding(QStringList rescuedFiles)
{
    Rescue::discard(rescuedFiles);
    co_return;
}

} // namespace

ScoreService::ScoreService(const QString& folder, QList<Table> tables)
    : m_tables(std::move(tables)), m_file(
                                       folder,
                                       [this](const QString& message) {
                                           tell([this, message] {
                                               emit noticed(message);
                                               emit changed();
                                           });
                                       },
                                       LockPatience)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &ScoreService::retry);

    m_maintenance.setSingleShot(true);
    connect(&m_maintenance, &QTimer::timeout, this, &ScoreService::maintain);
    connect(this, &ScoreService::changed, this, &ScoreService::scheduleMaintenance);
    m_maintenance.start(MaintenanceDelay);

    connect(&m_commits, &Commits::noticed, this, &ScoreService::noticed);
    connect(&m_commits, &Commits::withdrawn, this, &ScoreService::withdrawn);
    connect(&m_commits, &Commits::recovered, this, &ScoreService::tellOfRecovery);
    m_commits.request(); // The player should know before a round if it cannot be saved.
    deliverRescuedRounds();
}

void ScoreService::keep(const Table& table, const KeptRound& round, const std::optional<StoredRound>& scored,
                        Urgency urgency)
{
    submit({.kind = urgency == Urgency::Final ? StoreJob::Kind::Step : StoreJob::Kind::Checkpoint,
            .round = round.uid,
            .player = round.player,
            .work = [=](ScoreStore& store) { RoundKeeper(store).keep(round, scored, table); }});
}

void ScoreService::drop(const KeptRound& round)
{
    submit({.kind = StoreJob::Kind::Step,
            .round = round.uid,
            .player = round.player,
            .work = [=](ScoreStore& store) { RoundKeeper(store).drop(round); }});
}

void ScoreService::undoRemoval(const Backup& removed)
{
    const PlayerId player = std::max(
        {removed.rounds.value(0).player, removed.kept.value(0).player, removed.designs.value(0).player});
    submit({.kind = StoreJob::Kind::Step, .player = player, .work = [removed, this](ScoreStore& store) {
                RoundKeeper keeper(store);
                keeper.restore({.rounds = removed.rounds, .designs = removed.designs}, m_tables);
                std::ranges::for_each(removed.kept, [&](const KeptRound& kept) { keeper.keep(kept); });
            }});
}

void ScoreService::finish(const Table& table, const StoredRound& round, QObject* context,
                          const std::function<void(const Saved&)>& done, const QString& levelDay)
{
    const auto saved = std::make_shared<Saved>();
    const auto work = [=](ScoreStore& store) {
        const RoundKeeper::Finished finished = RoundKeeper(store).finish(round, table, levelDay);
        *saved = {finished, store.standing(table, finished.round)};
    };
    const auto report = [=, alive = QPointer(context)](bool lasts) {
        if (alive) {
            done(lasts ? *saved : std::nullopt);
        }
    };
    submit({.kind = StoreJob::Kind::Step, .round = round.uid, .player = round.player, .work = work},
           [this, report](const Fault& fault, bool /*waits*/) {
               if (fault) {
                   report(false);
               } else {
                   m_commits.request(report);
               }
           });
}

void ScoreService::noteWin(const Win& win)
{
    submit({.kind = StoreJob::Kind::Step, .player = win.player, .work = [win](ScoreStore& store) {
                Wins(store).add(win);
            }});
}

void ScoreService::findKept(const QString& uid, QObject* context,
                            const std::function<void(const std::optional<KeptRound>&)>& done)
{
    // As a change it queues behind the steps that wait, one of which may hold the round's latest state.
    ask(m_waiting.isEmpty() ? StoreJob::Kind::Read : StoreJob::Kind::Change, context,
        [uid](ScoreStore& store) { return RoundKeeper(store).findKept(uid); }, done, {});
}

void ScoreService::import(const Backup& backup, QObject* context,
                          const std::function<void(const Imported&)>& done)
{
    const auto imported = std::make_shared<Imported>();
    const auto work = [=, this](ScoreStore& store) -> Job<void> {
        RoundKeeper keeper(store);
        *imported = co_await keeper.import(backup, m_tables);
    };
    const auto report = [=, alive = QPointer(context)](bool lasts) {
        if (alive && lasts) {
            done(*imported);
        }
    };
    submit({.kind = StoreJob::Kind::Change, .longWork = work},
           [this, report](const Fault& fault, bool /*waits*/) {
               if (!fault) {
                   m_commits.request(report);
               }
           });
}

void ScoreService::flush()
{
    m_lane.finish();
    platform::flushStore(m_file.path());
}

void ScoreService::close()
{
    m_lane.finish();
    saveOrRescue();
    m_maintenanceLane.finish();
    m_file.close();
    flush();
}

void ScoreService::retry()
{
    onLane(m_jobs.retry());
}

void ScoreService::submit(StoreJob job, const std::function<void(const Fault&, bool)>& tried)
{
    job.report = [=, this, serial = ++m_lastSerial, kind = job.kind](const Fault& fault, bool waits) {
        tell([=, this] {
            if (tried) {
                tried(fault, waits);
            }
            if (waits) {
                noteWaiting(serial, kind, *fault);
            } else {
                noteEnd(serial, kind, fault);
            }
        });
    };
    onLane(m_jobs.add(job));
}

void ScoreService::onLane(Job<void> task)
{
    ++m_tasksUnderWay;
    m_lane.postSteps([this, job = std::make_shared<Job<void>>(std::move(task))] {
        const bool isDone = job->step();
        if (isDone) {
            tell([this] { --m_tasksUnderWay; });
        }
        return isDone;
    });
}

/// The call waits its turn on this thread even if the lane shares it.
void ScoreService::tell(const std::function<void()>& call)
{
    QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
}

void ScoreService::noteWaiting(quint64 serial, StoreJob::Kind kind, const StoreError& fault)
{
    const bool isLocked = fault.kind == StoreError::Kind::Busy;
    m_retry.start(isLocked ? 250ms : 3s);
    Wait& wait = m_waiting[serial];
    if (++wait.tries < (isLocked ? TriesBeforeTelling : 1) || kind == StoreJob::Kind::Checkpoint ||
        !wait.message.isEmpty()) {
        return;
    }
    wait.message = (kind == StoreJob::Kind::Step
                        ? tr("The round could not be saved to %1: %2. Dotcade keeps trying while it is open.")
                        : tr("Waiting for %1: %2."))
                       .arg(QDir::toNativeSeparators(m_file.path()), fault.message);
    emit noticed(wait.message);
}

void ScoreService::noteEnd(quint64 serial, StoreJob::Kind kind, const Fault& fault)
{
    const Wait wait = m_waiting.take(serial);
    if (!wait.message.isEmpty() && std::ranges::count(m_waiting, wait.message, &Wait::message) == 0) {
        emit withdrawn(wait.message);
        if (kind == StoreJob::Kind::Step) {
            tellOfRecovery();
        }
    }
    if (!fault) {
        if (kind != StoreJob::Kind::Read) {
            m_commits.request();
        }
        if (kind == StoreJob::Kind::Change || kind == StoreJob::Kind::Step) {
            emit changed();
        }
    } else if (kind == StoreJob::Kind::Change) {
        emit noticed(tr("The change could not be saved: %1.").arg(fault->message));
    } else if (std::exchange(m_lastReadFailure, fault->message) != fault->message) {
        // Every screen reads, and one message is enough.
        emit noticed(tr("The scores in %1 cannot be opened: %2. You can still play.")
                         .arg(QDir::toNativeSeparators(m_file.path()), fault->message));
    }
}

void ScoreService::tellOfRecovery()
{
    m_lastReadFailure.clear();
    emit recovered(tr("Saving works again, and the waiting rounds are saved."));
}

void ScoreService::deliverRescuedRounds()
{
    const Rescue rescue(m_file.path());
    if (const QStringList files = rescue.files(); !files.isEmpty()) {
        const auto deliver = [files, this](ScoreStore& store) {
            Rescue::deliver(files, store, m_tables);
            return true;
        };
        write(this, deliver, [this, files](bool) {
            // The files go only now that the rounds are committed. Delivering them twice would add nothing.
            onLane(discarding(files));
            emit noticed(tr("The rounds that could not be saved last time are saved now."));
        });
    }
}

void ScoreService::saveOrRescue()
{
    const QList<StoreJob> steps = m_jobs.waitingSteps();
    if (steps.isEmpty()) {
        return;
    }
    const auto saveAll = [&](ScoreStore& store) {
        for (const StoreJob& step : steps) {
            step.work(store);
        }
    };
    // The window is gone, so a passing lock is worth a longer wait.
    for (const QDeadlineTimer deadline(2s);;) {
        try {
            m_file.use([&](ScoreStore& store) { store.database().transact([&] { saveAll(store); }); });
            return;
        } catch (const StoreError& error) {
            if (error.kind != StoreError::Kind::Busy || deadline.hasExpired()) {
                break;
            }
        }
    }
    QList<PlayerId> players;
    std::ranges::transform(steps, std::back_inserter(players), &StoreJob::player);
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
    // A backup would only wait for the lock of an import that is under way.
    if (m_tasksUnderWay > 0 || std::exchange(m_isMaintaining, true)) {
        scheduleMaintenance();
        return;
    }
    m_maintenanceLane.post([this] {
        QElapsedTimer timer;
        timer.start();
        const bool isDone = m_file.maintain();
        tell([this, isDone, took = std::chrono::milliseconds(timer.elapsed())] {
            m_isMaintaining = false;
            m_maintenance.setInterval(std::max(MaintenanceDelay, took * MaintenanceShare));
            if (!isDone) {
                scheduleMaintenance();
            }
        });
    });
}

} // namespace dotcade
