#pragma once

#include "Backup.h"
#include "core/Job.h"

namespace dotcade {

inline constexpr int BackupVersion = 3;
inline constexpr qint64 MostBackupMegabytes = 500;

/// They stand in the order of `Rival::Kind`.
inline const QStringList RivalKindNames = {"", "bot", "self", "player", "friend"};

/// Writes the JSON of docs/formats.md. Players go by name in it, so every player id that is read is 0.
QByteArray writeBackup(const Backup& backup);
/// Throws ExchangeError with the place and the cause of the first fault.
Job<Backup> readBackup(QByteArray file);
/// Also takes a score file, which is all that the page can hand over when the program does not start.
Job<Backup> readBackupOrStore(QByteArray file);

} // namespace dotcade
