#include "support/Play.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

/// tests/platforms/desktop.py does the same under a real window manager.
class PlacementTest : public QObject {
    Q_OBJECT

    static bool fits(const QWindow& window)
    {
        return window.width() >= window.minimumWidth() &&
               window.screen()->availableGeometry().contains(window.frameGeometry());
    }

private slots:
    void aWindowThatBeganFullScreenFitsWhenItLeavesThat()
    {
        Driver app(Device::Mouse, {});
        app.restart(true);
        app.key(Qt::Key_Escape);
        QCOMPARE(app.window()->visibility(), QWindow::Windowed);
        QTRY_VERIFY(fits(*app.window()));
    }

    void aMaximizedWindowComesBackMaximized()
    {
        Driver app(Device::Mouse, {});
        app.window()->showMaximized();
        app.key(Qt::Key_F11);
        app.key(Qt::Key_F11);
        QCOMPARE(app.window()->visibility(), QWindow::Maximized);
        app.restart();
        QCOMPARE(app.window()->visibility(), QWindow::Maximized);
    }

    void fullScreenIsRememberedUnlessAnOptionAskedForIt()
    {
        Driver app(Device::Mouse, {});
        app.restart(true);
        app.restart();
        QCOMPARE(app.window()->visibility(), QWindow::Windowed);
        app.key(Qt::Key_F11);
        app.restart();
        QCOMPARE(app.window()->visibility(), QWindow::FullScreen);
    }
};

GUI_SUITE(PlacementTest)
#include "PlacementTest.moc"
