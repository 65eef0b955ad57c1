#pragma once

#include "Store.h"

#include <QStringList>

namespace dotcade {

class Database;

/// The platform's hold on the store, with its failures put as the store's.
class StoreLock {
public:
    /// Waits for its turn. Throws StoreError.
    explicit StoreLock(const QString& storePath);

private:
    platform::StoreHold m_hold;
};

/// Keeps the last two verified copies of a store.
class Backups {
public:
    explicit Backups(QString storePath) : m_store(std::move(storePath)) {}

    /// Lists those that exist, newest first.
    QStringList paths() const;
    /// Says whether the newest was made from the store as its file is now.
    bool areCurrent() const;
    /// Makes a copy of the open store the newest backup, if it is whole. Needs the StoreLock, and throws
    /// StoreError.
    void add(Database& store) const;

private:
    QString path(int age) const;

    QString m_store;
};

/// Renames in one step, over any file of that name.
bool moveOver(const QString& from, const QString& to);

} // namespace dotcade
