#pragma once

#include <QIODevice>
#include <QString>

namespace dotcade {

/// Why a file or a code could not be read or written. The message is a whole sentence for the player.
struct ExchangeError : std::exception {
    explicit ExchangeError(QString message) : message(std::move(message)) {}

    QString message;
};

/// Reads to the end, of a pipe too. Throws ExchangeError.
QByteArray readAtMost(QIODevice& device, const QString& name, qint64 mostMegabytes);
QByteArray loadFile(const QString& path, qint64 mostMegabytes);

/// Replaces the file whole or not at all, and never a score store. Throws ExchangeError.
void saveFile(const QString& path, const QByteArray& content);

} // namespace dotcade
