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
}

ScoreService::~ScoreService()
{
    QMetaObject::invokeMethod(&m_worker, [this] { m_thread.quit(); });
    m_thread.wait();
}

void ScoreService::save(const Table& table, const StoredRound& round, QObject* context,
                        const std::function<void(std::optional<Standing>)>& done)
{
    const auto standing = std::make_shared<Standing>();
    enqueue(
        [=](ScoreStore& store) {
            store.add(round);
            *standing = store.standing(table, round);
        },
        [=, this, alive = QPointer(context)](const std::optional<QString>& failure) {
            if (failure) {
                emit noticed(tr("This round could not be saved to %1: %2.")
                                 .arg(QDir::toNativeSeparators(m_file.path()), *failure));
            } else {
                emit changed();
            }
            if (alive) {
                done(failure ? std::nullopt : std::optional(*standing));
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
