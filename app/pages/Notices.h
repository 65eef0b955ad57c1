#pragma once

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Shows messages to the player one at a time, until they are dismissed. The newest comes first.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its Notices")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)

public:
    QString text() const { return m_waiting.value(0).text; }
    bool canUndo() const { return m_waiting.value(0).undo != nullptr; }

    void post(const QString& text) { postWithUndo(text, {}); }
    void postWithUndo(const QString& text, const std::function<void()>& undo);
    /// Tells the outcome of something that the player just asked for, good or bad. It lasts until the next
    /// such outcome, and does not follow the player to another screen.
    void confirm(const QString& text);
    void dropConfirmations();
    /// Takes back a message that is no longer true.
    void withdraw(const QString& text);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    struct Notice {
        QString text;
        std::function<void()> undo;
        bool isConfirmation = false;
    };

    QList<Notice> m_waiting;
};

} // namespace dotcade
