#include "desktop/DesktopScheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

namespace dotcade::platform {
namespace {

constexpr auto Path = "/org/freedesktop/portal/desktop";
constexpr auto Interface = "org.freedesktop.portal.Settings";
constexpr auto Group = "org.freedesktop.appearance";
constexpr auto Key = "color-scheme";

void applyScheme(const QVariant& scheme)
{
    constexpr uint Dark = 1;
    constexpr uint Light = 2;
    const uint wish = scheme.toUInt();
    QPalette palette;
    palette.setResolveMask(0); // With no wish, the colours are Qt's own again.
    if (wish == Dark || wish == Light) {
        palette.setColor(QPalette::Window, wish == Dark ? Qt::black : Qt::white);
        palette.setColor(QPalette::WindowText, wish == Dark ? Qt::white : Qt::black);
    }
    QGuiApplication::setPalette(palette);
}

} // namespace

DesktopScheme::DesktopScheme(QDBusConnection bus, QObject* parent) : QObject(parent)
{
    qRegisterMetaType<QDBusVariant>(); // Qt looks up the slots' types by name.
    // Naming the sender would make Qt wait to learn who owns that name.
    bus.connect({}, Path, Interface, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", Path, Interface, "Read");
    read << Group << Key;
    bus.callWithCallback(read, this, SLOT(takeAnswer(QDBusVariant)));
}

void DesktopScheme::takeAnswer(const QDBusVariant& answer)
{
    // Read wraps its value twice.
    applyScheme(answer.variant().value<QDBusVariant>().variant());
}

void DesktopScheme::takeChange(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == Group && key == Key) {
        applyScheme(value.variant());
    }
}

} // namespace dotcade::platform
