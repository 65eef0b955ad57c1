#pragma once

#include "Files.h"

#include <QIODevice>

/// The command line names its files by their paths. These calls are otherwise like those in Files.h.
namespace dotcade::platform {

/// Reads to the end, of a pipe too.
QByteArray readAtMost(QIODevice& device, const QString& name, qint64 mostMegabytes);
QByteArray loadFile(const QString& path, qint64 mostMegabytes);
void saveFile(const QString& path, const QByteArray& content);

} // namespace dotcade::platform
