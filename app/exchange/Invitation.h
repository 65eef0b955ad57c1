#pragma once

#include <QCoreApplication>
#include <QDate>

namespace dotcade {

/// Names a level or a day's challenge for a friend to play, and holds no solution. docs/formats.md has its
/// code.
struct Invitation {
    Q_DECLARE_TR_FUNCTIONS(Invitation)

public:
    /// Reads a code's content, or throws ExchangeError. The name is still to be cleaned.
    static Invitation of(const QByteArray& bytes);
    QString code() const;

    /// An invitation has these three, or else a valid day.
    QString game;
    QString level;
    QString name;
    QDate day;

    bool operator==(const Invitation&) const = default;
};

} // namespace dotcade
