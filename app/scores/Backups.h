#pragma once

#include <QFile>
#include <QLockFile>

#include <functional>

namespace dotcade {

/// Held while the store or a backup is replaced, so that one thread of one instance does so at a time.
class StoreLock {
public:
    /// Waits for its turn. Throws StoreError.
    explicit StoreLock(const QString& storePath);

private:
    QLockFile m_file;
};

/// The last two verified copies of a store.
class Backups {
public:
    explicit Backups(QString storePath) : m_store(std::move(storePath)) {}

    /// Those that exist, newest first.
    QStringList paths() const;
    /// Whether the newest is a copy of the open `store` as it is now.
    bool areCurrent(QFile& store) const;
    /// Makes what `write` writes the newest backup, if it is a whole store. Needs the StoreLock, and throws
    /// StoreError.
    void add(const std::function<void(QIODevice&)>& write) const;

private:
    QString path(int age) const;

    QString m_store;
};

/// Opens `source` and leaves it open. Throws StoreError.
void copyBytes(QFile& source, QIODevice& target);
/// Gives the file its name only once all that `write` wrote is on the disk. Throws StoreError.
void writeWhole(const QString& path, const std::function<void(QIODevice&)>& write);
/// Renames in one step, over any file of that name.
bool moveOver(const QString& from, const QString& to);

} // namespace dotcade
