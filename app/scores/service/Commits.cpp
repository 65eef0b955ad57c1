#include "service/Commits.h"

namespace dotcade {

Commits::Commits(Commit commit) : m_commit(std::move(commit))
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(3));
    m_retry.callOnTimeout(this, [this] { request(); });
}

void Commits::request(const Tried& tried)
{
    QList<Tried> waiting = std::exchange(m_failed, {});
    if (tried) {
        waiting.append(tried);
    }
    tryToCommit(waiting);
}

void Commits::tryToCommit(const QList<Tried>& waiting)
{
    m_commit(this, [this, waiting](const QString& fault) {
        if (!fault.isEmpty()) {
            m_failed += waiting;
            m_retry.start();
        }
        tellOf(fault);
        for (const Tried& tried : waiting) {
            tried(fault.isEmpty());
        }
    });
}

void Commits::tellOf(const QString& fault)
{
    if (!fault.isEmpty() && m_message.isEmpty()) {
        m_message = tr("Scores cannot be saved, because %1. You can still play. To keep them, export a "
                       "backup under Scores, Your data.")
                        .arg(fault);
        emit noticed(m_message);
    } else if (fault.isEmpty() && !m_message.isEmpty()) {
        emit withdrawn(std::exchange(m_message, {}));
        emit recovered();
    }
}

} // namespace dotcade
