#pragma once

#include "scores/ScoreStore.h"

#include <functional>

namespace dotcade {

/// Rounds that the store could not take before the program quit. They wait in the user's cache folder.
class Rescue {
public:
    explicit Rescue(const QString& storePath);

    /// Runs `work` on an empty store that knows these players' ids, and keeps it. Throws StoreError.
    void write(const QList<PlayerId>& players, const std::function<void(ScoreStore&)>& work) const;
    /// The files that hold waiting rounds.
    QStringList files() const;
    /// Copies their rounds to `store`. Throws StoreError.
    static void deliver(const QStringList& files, ScoreStore& store);

private:
    QString m_folder;
    /// Tells this store's files from those of other data folders.
    QString m_prefix;
};

} // namespace dotcade
