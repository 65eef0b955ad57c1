#pragma once

#include <QString>

namespace dotcade {

/// Why a file or a code could not be read or written. The message is a whole sentence for the player.
struct ExchangeError : std::exception {
    explicit ExchangeError(QString message) : message(std::move(message)) {}

    QString message;
};

/// Replaces the file whole or not at all. Throws ExchangeError.
void saveFile(const QString& path, const QByteArray& content);

} // namespace dotcade
