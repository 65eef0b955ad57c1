#pragma once

#include <QCoreApplication>

namespace dotcade {

/// An encoded record as text that survives chat and mail. docs/formats.md describes it.
class ShareCode {
    Q_DECLARE_TR_FUNCTIONS(ShareCode)

public:
    static constexpr int FormatVersion = 1;
    /// Of the text or file that holds a code.
    static constexpr qint64 MostMegabytes = 16;

    static QString write(const QByteArray& record, int version = FormatVersion);
    /// Puts the code after the site's address. Without an address, the code stays as it is.
    static QString toLink(const QString& code, const QString& site);
    /// The code in lines that mail leaves alone.
    static QByteArray toFile(const QString& code);

    /// The record of the first whole code in the text. Throws ExchangeError.
    static QByteArray read(QStringView text);
    static QByteArray readFile(const QByteArray& content);
    /// Whether a code seems to begin anywhere in the text, whole or not.
    static bool beginsIn(QStringView text);
};

} // namespace dotcade
