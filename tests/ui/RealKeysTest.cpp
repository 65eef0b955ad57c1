#include "Screens.h"
#include "support/Suite.h"

#include <QSignalSpy>
#include <qpa/qwindowsysteminterface.h>

using namespace dotcade;
using namespace dotcade::testing;

/// Keys as X11 reports them, with scan codes and timestamps.
class RealKeysTest : public QObject {
    Q_OBJECT

    enum Code { Escape = 9, Q = 24, R = 27, D = 40, F, H = 43, J, K, M = 58, Space = 65 };

    static void send(Driver& app, QEvent::Type type, Code code, int key, ulong time,
                     Qt::KeyboardModifiers held = {})
    {
        const QString text = key < Qt::Key_Escape && !held ? QString(QChar(key)).toLower() : QString();
        QWindowSystemInterface::handleExtendedKeyEvent(app.window(), time, type, key, held, code, 0, 0, text);
        QWindowSystemInterface::flushWindowSystemEvents();
        app.settle();
    }

    void stroke(Driver& app, Code code, int key, Qt::KeyboardModifiers held = {})
    {
        send(app, QEvent::KeyPress, code, key, m_time += 50, held);
        send(app, QEvent::KeyRelease, code, key, m_time += 50, held);
    }

    /// As on a busy machine, where Qt marks no event as a repeat.
    void hold(Driver& app, Code code, int key)
    {
        send(app, QEvent::KeyPress, code, key, m_time += 50);
        for (int repeat = 0; repeat < 5; ++repeat) {
            send(app, QEvent::KeyRelease, code, key, m_time += 40);
            send(app, QEvent::KeyPress, code, key, m_time);
        }
        send(app, QEvent::KeyRelease, code, key, m_time += 40);
    }

    ulong m_time = 1000;

private slots:
    void choicesKeysStayInTheirPlaces_data()
    {
        QTest::addColumn<QString>("letters");
        QTest::newRow("Russian") << "ВАОЛ";
        QTest::newRow("Dvorak") << "EUHT";
        QTest::newRow("Neo, which has Restart's letter there") << "AENR";
    }
    void choicesKeysStayInTheirPlaces()
    {
        QFETCH(QString, letters);
        Driver app;
        app.open("reaction", "choice");
        QVERIFY(app.tap("Start Game"));
        for (int trial = 0; trial < 12; ++trial) {
            while (!app.find("Green box")) {
                app.advance(*app.round().rules().nextEventAt() - app.round().rules().now());
            }
            app.advance(300);
            const auto box = static_cast<int>(app.model().property("box").toRectF().center().x() / 150);
            stroke(app, std::array{D, F, J, K}[box], letters[box].unicode());
        }
        QVERIFY(app.find("Done 12/20") && app.find("Errors 0"));
    }

    void shortcutsWorkInRussian()
    {
        Driver app;
        stroke(app, M, u'Ь');
        QVERIFY(app.arcade().settings()->muted());
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        stroke(app, H, u'Р');
        QVERIFY(app.round().rules().outcome().assisted);
        stroke(app, R, u'К');
        QVERIFY(!app.round().rules().outcome().assisted);
        stroke(app, Q, u'Й', Qt::ControlModifier);
        QVERIFY(!app.window()->isVisible());
    }

    void aNameIsTypedInRussianAndItsLettersRepeat()
    {
        Driver app;
        QVERIFY(openPlayers(app) && app.tap("Name"));
        hold(app, M, u'Ь');
        QCOMPARE(app.find("Name")->property("text"), "ьььььь");
        QVERIFY(!app.arcade().settings()->muted());
    }

    void aHeldKeyActsOnce()
    {
        Driver app;
        app.find("Sound")->forceActiveFocus();
        const QSignalSpy changes(app.arcade().settings(), &Settings::changed);
        hold(app, Space, Qt::Key_Space);
        QCOMPARE(changes.count(), 1);

        app.open("reaction", "series");
        QVERIFY(app.tap("Start Game"));
        hold(app, Space, Qt::Key_Space);
        QVERIFY(app.find("False starts 1"));
        const QSignalSpy phases(&app.round(), &Round::phaseChanged);
        hold(app, Escape, Qt::Key_Escape);
        QCOMPARE(phases.count(), 1);
    }

    void altLeftAndTheMousesBackButtonGoBack()
    {
        Driver app;
        QVERIFY(app.tap("Settings"));
        app.key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.arcade().depth(), 1);
        QVERIFY(app.tap("Scores") && app.tap("Moves, No best score yet"));
        for (const int depth : {2, 1, 1}) {
            QTest::mouseClick(app.window(), Qt::BackButton);
            app.settle();
            QCOMPARE(app.arcade().depth(), depth);
        }
    }

    void arrowsMoveBetweenTheCards()
    {
        using Steps = QList<std::pair<Qt::Key, const char*>>;
        const Steps across = {{Qt::Key_Right, "More modes of Falling Dots"},
                              {Qt::Key_Right, "Play Reaction"},
                              {Qt::Key_Left, "More modes of Falling Dots"}};
        const Steps down = {
            {Qt::Key_Down, "Play Reaction"}, {Qt::Key_Down, "Play Connect"}, {Qt::Key_Up, "Play Reaction"}};
        for (const auto& [size, steps] : {std::pair(QSize(960, 680), across), {QSize(360, 640), down}}) {
            Driver app(Device::Mouse, size);
            for (const auto& [key, button] : steps) {
                app.key(key);
                QVERIFY2(app.find(button)->hasActiveFocus(), button);
            }
        }
    }

    void pageDownScrollsTheHelp()
    {
        Driver app;
        app.key(Qt::Key_F1);
        app.key(Qt::Key_PageDown);
        QCOMPARE_GT(app.find("Scrolling area")->property("contentY").toReal(), 400);
    }
};

GUI_SUITE(RealKeysTest)
#include "RealKeysTest.moc"
