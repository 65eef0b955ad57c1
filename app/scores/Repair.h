#pragma once

#include <QString>

namespace dotcade {

/// Whether the file is missing or has no bytes.
bool isBlank(const QString& path);

/// Leaves a whole store at `path`: the one that is there, a restored one, or a new one. Returns what to tell
/// the player, which is nothing unless something was lost or damaged. Throws StoreError.
QString repair(const QString& path);

} // namespace dotcade
