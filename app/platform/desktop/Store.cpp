#include "Store.h"

#include <QFileInfo>
#include <QLockFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace dotcade::platform {

struct StoreHold::Lock : QLockFile {
    using QLockFile::QLockFile;
};

StoreHold::StoreHold(const QString& storePath) : m_lock(std::make_unique<Lock>(storePath + ".lock"))
{
    // This frees a lock whose owner died before signing it. The system guards that of a living owner.
    m_lock->setStaleLockTime(std::chrono::seconds(2));
    m_lock->tryLock(std::chrono::seconds(30));
}

StoreHold::~StoreHold() = default;

StoreHold::Outcome StoreHold::outcome() const
{
    if (m_lock->isLocked()) {
        return Outcome::Held;
    }
    return m_lock->error() == QLockFile::LockFailedError ? Outcome::HeldElsewhere : Outcome::Failed;
}

/// SQLite has flushed each file, so only the names of those that were moved remain.
void flushStore([[maybe_unused]] const QString& storePath)
{
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(QFileInfo(storePath).path()), O_RDONLY); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

void commitStore(QObject* /*context*/, const std::function<void(const QString&)>& done)
{
    done({});
}

bool storeCanTear()
{
    return true;
}

} // namespace dotcade::platform
