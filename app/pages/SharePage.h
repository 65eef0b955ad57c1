#pragma once

#include "Notices.h"
#include "pages/Page.h"

#include <QUrl>

namespace dotcade {

/// A finished round as a code to copy or a file to save.
class SharePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pages open this one")
    Q_PROPERTY(QString summary MEMBER m_summary CONSTANT)
    /// Empty when it is too long for a chat message, and only the file is offered.
    Q_PROPERTY(QString code READ code CONSTANT)

public:
    SharePage(Notices& notices, const QByteArray& record, QString summary);

    QString code() const;

    Q_INVOKABLE void copy();
    Q_INVOKABLE void save(const QUrl& file);

private:
    Notices& m_notices;
    QString m_code;
    QString m_summary;
};

} // namespace dotcade
