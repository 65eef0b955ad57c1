#pragma once

#include "Store.h"

#include <QTimer>

namespace dotcade {

/// Asks the platform to make the store's changes last, and keeps asking until it has. Meanwhile the store
/// holds them all the same, so that they can be seen and exported.
class Commits : public QObject {
    Q_OBJECT

public:
    using Commit = std::function<void(QObject*, const std::function<void(const QString& fault)>&)>;
    /// This is called with false after each try that fails, and in the end with true.
    using Tried = std::function<void(bool lasts)>;

    explicit Commits(Commit commit = platform::commitStore);

    void request(const Tried& tried = {});

signals:
    void noticed(const QString& message);
    void withdrawn(const QString& message);
    void recovered();

private:
    void tryToCommit(const QList<Tried>& waiting);
    void tellOf(const QString& fault);

    Commit m_commit;
    QList<Tried> m_failed;
    QString m_message;
    QTimer m_retry;
};

} // namespace dotcade
