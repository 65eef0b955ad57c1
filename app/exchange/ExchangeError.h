#pragma once

#include <QString>

#include <exception>

namespace dotcade {

/// Says why a backup or a code cannot be read. The message is a whole sentence for the player.
struct ExchangeError : std::exception {
    explicit ExchangeError(QString message) : message(std::move(message)) {}

    QString message;
};

} // namespace dotcade
