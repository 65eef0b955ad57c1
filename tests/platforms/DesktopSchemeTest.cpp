#include "desktop/DesktopScheme.h"
#include "support/Suite.h"

#include <QDBusConnection>
#include <QDBusServer>
#include <QDBusVariant>
#include <QPalette>
#include <QTemporaryDir>

using namespace dotcade;

/// Answers as xdg-desktop-portal does where the dark style is on.
class DarkPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString& group, const QString& key)
    {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

class DesktopSchemeTest : public QObject {
    Q_OBJECT

    static QColor background() { return QGuiApplication::palette().window().color(); }

private slots:
    void thePaletteFollowsThePortal()
    {
        const QColor own = background();
        const QTemporaryDir folder;
        DarkPortal portal;
        QDBusServer server("unix:dir=" + folder.path());
        bool isServed = false;
        connect(&server, &QDBusServer::newConnection, &portal, [&](QDBusConnection peer) {
            isServed = peer.registerObject("/org/freedesktop/portal/desktop", &portal,
                                           QDBusConnection::ExportAllContents);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), "portal");
        QTRY_VERIFY(isServed);

        const platform::DesktopScheme scheme(bus);
        QTRY_COMPARE(background(), Qt::black);
        QCOMPARE(QGuiApplication::palette().windowText().color(), Qt::white);

        const auto change = [&](const char* key, uint value) {
            emit portal.SettingChanged("org.freedesktop.appearance", key, QDBusVariant(value));
        };
        change("color-scheme", 2);
        change("contrast", 1);
        QTRY_COMPARE(background(), Qt::white);
        QTest::qWait(50);
        QCOMPARE(background(), Qt::white);
        change("color-scheme", 0);
        QTRY_COMPARE(background(), own);
    }
};

GUI_SUITE(DesktopSchemeTest)
#include "DesktopSchemeTest.moc"
