#include "scores/Backups.h"

#include "scores/Database.h"
#include "scores/Schema.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <filesystem>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// SQLite's file header, which counts the commits.
constexpr int HeaderSize = 100;
constexpr int ChunkSize = 1 << 18;

} // namespace

StoreLock::StoreLock(const QString& storePath) : m_file(storePath + ".lock")
{
    // This frees a lock whose owner died before signing it. A living owner's is guarded by the system.
    m_file.setStaleLockTime(2s);
    if (m_file.tryLock(30s)) {
        return;
    }
    if (m_file.error() == QLockFile::LockFailedError) {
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

bool Backups::areCurrent(QFile& store) const
{
    QFile newest(path(1));
    return newest.open(QIODevice::ReadOnly) && newest.size() == store.size() &&
           newest.fileTime(QFile::FileModificationTime) >= store.fileTime(QFile::FileModificationTime) &&
           newest.read(HeaderSize) == store.read(HeaderSize);
}

void Backups::add(const std::function<void(QIODevice&)>& write) const
{
    const QString candidate = m_store + ".backup-new";
    const auto tidy = qScopeGuard([&] { QFile::remove(candidate); });
    writeWhole(candidate, write);
    QFile::setPermissions(candidate, QFile::permissions(m_store) | QFile::WriteOwner);
    {
        Database copy(candidate);
        verify(copy, Scrutiny::Full);
    }
    moveOver(path(1), path(2));
    if (!moveOver(candidate, path(1))) {
        throw StoreError::unwritable();
    }
}

QString Backups::path(int age) const
{
    return m_store + ".backup-" + QString::number(age);
}

void copyBytes(QFile& source, QIODevice& target)
{
    if (!source.open(QIODevice::ReadOnly)) {
        throw StoreError::unwritable();
    }
    QByteArray chunk(ChunkSize, Qt::Uninitialized);
    while (const qint64 size = source.read(chunk.data(), chunk.size())) {
        if (size < 0 || target.write(chunk.constData(), size) != size) {
            throw StoreError::diskFault();
        }
    }
}

void writeWhole(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw StoreError::unwritable();
    }
    write(file);
    // Qt 6.4's commit does not report that its own flush failed.
    if (!file.flush() || !file.commit()) {
        throw StoreError::diskFault();
    }
}

bool moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(), error);
    return !error;
}

} // namespace dotcade
