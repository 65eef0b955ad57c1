#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace dotcade {

/// This is the one way to have a screen reader speak of something that happened. Call `Announcer::say` in C++
/// or `Announcer.say` in QML, on the GUI thread. The window does the speaking.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    static Announcer& instance();
    /// QML gets its singleton through this.
    static Announcer* create(QQmlEngine* qml, QJSEngine* script);

    /// Says nothing for an empty text.
    Q_INVOKABLE static void say(const QString& text);

signals:
    void said(const QString& text);

private:
    Announcer() = default;
};

} // namespace dotcade
