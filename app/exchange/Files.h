#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace dotcade {

/// Why a file or a code could not be read or written. The message is a whole sentence for the player.
struct ExchangeError : std::exception {
    explicit ExchangeError(QString message) : message(std::move(message)) {}

    QString message;
};

/// Runs `work`, and returns why it failed: an ExchangeError's message, or a lack of memory. Empty if it did
/// not.
QString faultOf(const std::function<void()>& work);

/// Reads to the end, of a pipe too. Throws ExchangeError.
QByteArray readAtMost(QIODevice& device, const QString& name, qint64 mostMegabytes);
QByteArray loadFile(const QString& path, qint64 mostMegabytes);

/// Replaces the file whole or not at all, and never a score store. Throws ExchangeError.
void saveFile(const QString& path, const QByteArray& content);

} // namespace dotcade
