#pragma once

#include <QString>

namespace dotcade {

/// Whether the file is missing or has no bytes.
bool isBlank(const QString& path);

/// Leaves a whole store at `path`: the one that is there, a restored one, or a new one. Returns what to tell
/// the player, which is nothing unless something was lost or damaged. `wasThere` says that this run has
/// seen a store, so that a missing one is no first use. Throws StoreError.
QString repair(const QString& path, bool wasThere);

} // namespace dotcade
