#include "Screens.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// A touchscreen with no keyboard and no mouse.
class TouchTest : public QObject {
    Q_OBJECT

    static void addSmallScreens()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 720), QSize(720, 360), QSize(800, 480)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }

private slots:
    void reactionPlaysWithAThumbOnTheScreen()
    {
        for (const QPointF thumb : {QPointF(30, 30), QPointF(-10, 300)}) {
            Driver app(Device::Touch, {360, 720});
            app.open("reaction", "single");
            app.press(thumb, 1);
            QVERIFY(app.tap("Start Game"));
            app.advance(*app.round().rules().nextEventAt());
            app.advance(250);
            app.tap(QPointF(300, 300));
            QVERIFY(app.find("Reaction time 250 ms"));
        }
    }

    void aFullScreenCanBeLeftAndQuit_data() { addSmallScreens(); }
    void aFullScreenCanBeLeftAndQuit()
    {
        QFETCH(QSize, size);
        Driver app(Device::Touch, size);
        QVERIFY(!app.find("Quit"));
        app.restart(true);
        app.window()->resize(size);
        QVERIFY(tapMode(app, "Sprint") && app.tap("Pause") && app.tap("Leave round"));
        QVERIFY(app.tap("Quit"));
        QVERIFY(!app.window()->isVisible());
    }

    void aPlayerIsAddedWithoutAKeyboard_data() { addSmallScreens(); }
    void aPlayerIsAddedWithoutAKeyboard()
    {
        QFETCH(QSize, size);
        Driver app(Device::Touch, size);
        QVERIFY(openPlayers(app) && app.tap("Add"));
        app.settle();
        QCOMPARE(app.arcade().player()->name(), "Player 2");
        for (const char* name : {"Name", "A", "X", "Erase", "L", "Space", "Z", "Add"}) {
            QVERIFY2(app.tap(name), name);
        }
        app.settle();
        QCOMPARE(app.arcade().player()->name(), "Al Z");
    }

    void aTapLeavesNothingHovered()
    {
        Driver app(Device::Touch, {720, 360});
        app.open("connect", "moves");
        QVERIFY(app.tap("Start") && app.tap("Hint"));
        QVERIFY(!app.find("Hint")->property("hovered").toBool());
        QTest::mouseMove(app.window(), app.find("Sound")->mapToScene({20, 20}).toPoint());
        QVERIFY(app.find("Sound")->property("hovered").toBool());
    }

    void theWordsFitTheInput()
    {
        const QRegularExpression keys("Space|[Kk]ey|mouse|click|arrow");
        Driver app(Device::Touch, {360, 720});
        QVERIFY(app.tap("Settings") && app.tap("How to play"));
        QCOMPARE(app.names().filter(keys), QStringList());
        app.key(Qt::Key_Tab);
        QVERIFY(app.find("Keys"));
        QVERIFY(app.tap("Back") && app.tap("Back"));
        for (const char* mode : {"Single", "Go/No-Go", "Choice"}) {
            QVERIFY(tapMode(app, mode));
            QCOMPARE(app.names().filter(keys), QStringList());
            QVERIFY(!app.find("D") && app.tap("Back"));
        }
    }
};

GUI_SUITE(TouchTest)
#include "TouchTest.moc"
