#pragma once

#include <QObject>

class QDBusConnection;
class QDBusVariant;

namespace dotcade::platform {

/// Makes the application's palette dark or light as the desktop's settings portal says, now and on a change.
///
/// GNOME's dark style is told only there, and Qt 6.4 does not pass it on, with or without its GTK theme.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    /// Does not wait for the answer.
    explicit DesktopScheme(QDBusConnection bus, QObject* parent = nullptr);

private slots:
    void takeAnswer(const QDBusVariant& answer);
    void takeChange(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace dotcade::platform
