#pragma once

#include "ScoreStore.h"

#include <functional>

namespace dotcade {

/// Rounds that the store could not take before the program quit. They wait beside the store, or in the user's
/// cache folder if the store's own cannot be written.
class Rescue {
public:
    explicit Rescue(const QString& storePath);

    /// Runs `work` on an empty store that knows these players' ids, and keeps it. Throws StoreError.
    void write(const QList<PlayerId>& players, const std::function<void(ScoreStore&)>& work) const;
    /// Lists the files that hold waiting rounds.
    QStringList files() const;
    /// Copies their rounds to `store`. Once that is committed, `discard` them. Throws StoreError.
    static void deliver(const QStringList& files, ScoreStore& store, const QList<Table>& tables);
    static void discard(const QStringList& files);

private:
    /// The files' paths begin with these, and the preferred one comes first.
    QStringList m_stems;
};

} // namespace dotcade
