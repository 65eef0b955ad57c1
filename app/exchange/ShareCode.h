#pragma once

#include <QCoreApplication>

namespace dotcade {

/// A code holds a record or an invitation as text that survives chat and mail. docs/formats.md describes it.
class ShareCode {
    Q_DECLARE_TR_FUNCTIONS(ShareCode)

public:
    /// The version says what a code holds. A round keeps the first, which every release can read.
    static constexpr int RoundVersion = 1;
    static constexpr int InvitationVersion = 2;
    /// Of the text or file that holds a code.
    static constexpr qint64 MostMegabytes = 16;

    struct Content {
        int version = RoundVersion;
        QByteArray bytes;
    };

    static QString write(const QByteArray& bytes, int version = RoundVersion);
    /// Puts the code after the site's address. Without an address, the code stays as it is.
    static QString toLink(const QString& code, const QString& site);
    /// The code in lines that mail leaves alone.
    static QByteArray toFile(const QString& code);

    /// These two read the first whole code in a text, or throw ExchangeError.
    static Content read(QStringView text);
    static Content readFile(const QByteArray& content);
    /// Whether a code seems to begin anywhere in the text, whole or not.
    static bool beginsIn(QStringView text);
};

} // namespace dotcade
