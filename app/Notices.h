#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Messages for the player, shown one at a time until dismissed.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade owns the notices")
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    /// Empty when there is nothing to say.
    QString text() const { return m_waiting.value(0); }

    void post(const QString& text);
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    QStringList m_waiting;
};

} // namespace dotcade
