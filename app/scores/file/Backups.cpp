#include "file/Backups.h"

#include "Database.h"
#include "Schema.h"

#include <QDateTime>
#include <QFileInfo>
#include <QScopeGuard>

#include <filesystem>

namespace dotcade {

StoreLock::StoreLock(const QString& storePath) : m_hold(storePath)
{
    if (m_hold.outcome() == platform::StoreHold::Outcome::Held) {
        return;
    }
    if (m_hold.outcome() == platform::StoreHold::Outcome::HeldElsewhere) {
        throw StoreError::busy();
    }
    const QFileInfo folder(QFileInfo(storePath).path());
    throw folder.isDir() && folder.isWritable() ? StoreError::diskFault() : StoreError::unwritable();
}

QStringList Backups::paths() const
{
    QStringList found = {path(1), path(2)};
    found.removeIf([](const QString& each) { return !QFileInfo(each).isFile(); });
    return found;
}

bool Backups::areCurrent() const
{
    return QFileInfo(path(1)).isFile() &&
           QFileInfo(path(1)).lastModified() == QFileInfo(m_store).lastModified();
}

void Backups::add(Database& store) const
{
    const QString candidate = m_store + ".backup-new";
    const auto tidy = [&] {
        QFile::remove(candidate + "-journal");
        QFile::remove(candidate);
    };
    tidy();
    const auto tidyAtLast = qScopeGuard(tidy);
    const QDateTime changed = QFileInfo(m_store).lastModified();
    // With 100,000 rounds this keeps writers out for about 200 ms, and copying the bytes for 25 ms. But a
    // save simply waits that out, while a copy needs a second handle on the file, and on Unix closing that
    // would drop the locks of every connection in the process.
    store.run("PRAGMA synchronous = FULL");
    store.run("VACUUM INTO ?", {candidate});
    QFile::setPermissions(candidate, QFile::permissions(m_store) | QFile::WriteOwner);
    {
        Database copy(candidate);
        checkHealth(copy, Scrutiny::Full);
    }
    if (QFile copy(candidate); copy.open(QIODevice::Append)) {
        copy.setFileTime(changed, QFile::FileModificationTime);
    }
    moveOver(path(1), path(2));
    if (!moveOver(candidate, path(1))) {
        throw StoreError::unwritable();
    }
    platform::flushStore(m_store);
}

QString Backups::path(int age) const
{
    return m_store + ".backup-" + QString::number(age);
}

bool moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(), error);
    return !error;
}

} // namespace dotcade
