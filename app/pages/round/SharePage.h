#pragma once

#include "Game.h"
#include "Notices.h"
#include "Page.h"
#include "StoredRound.h"

#include <QUrl>

namespace dotcade {

/// A finished round as a code to copy or a file to save.
class SharePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(QString summary MEMBER m_summary CONSTANT)
    /// Empty when it is too long for a chat message, and only the file is offered.
    Q_PROPERTY(QString code READ code CONSTANT)
    /// The code is part of a link if the program knows where it can be played in a browser.
    Q_PROPERTY(bool isLink READ isLink CONSTANT)

public:
    SharePage(const Game& game, const StoredRound& round, Notices& notices);

    QString code() const;
    static bool isLink();

    Q_INVOKABLE void copy();
    Q_INVOKABLE void save(const QUrl& file);

private:
    Notices& m_notices;
    QString m_code;
    QString m_summary;
};

} // namespace dotcade
