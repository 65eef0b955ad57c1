#include "Screens.h"
#include "support/Suite.h"

#include <QClipboard>
#include <QQuickWindow>
#include <QVector4D>

using namespace dotcade;
using namespace dotcade::testing;

/// The keys that work everywhere, and what the settings change on screen.
class KeyboardTest : public QObject {
    Q_OBJECT

    static bool showsFocusRing(const Driver& app)
    {
        return std::ranges::any_of(visibleItems(app.window()->contentItem(), "QQuickRectangle"),
                                   [](const QQuickItem* item) { return item->property("focused").toBool(); });
    }

private slots:
    void aWholeJourneyByKeyboard()
    {
        Driver app;
        app.key(Qt::Key_Return);
        QCOMPARE(app.round().game().id, "falling");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.round().phase(), Round::Paused);
        app.key(Qt::Key_Space);
        QCOMPARE(app.round().phase(), Round::Running);
        playToTheEnd(app);
        app.key(Qt::Key_Return);
        QCOMPARE(app.round().phase(), Round::Running);
        playToTheEnd(app);
        app.key(Qt::Key_Escape);
        QVERIFY(app.find("Settings"));
        QCOMPARE(app.storedScores("falling", "waves").size(), 2);
    }

    void goingBackRestoresTheFocusAndTheScrollPosition()
    {
        Driver app(Device::Mouse, {360, 640});
        QVERIFY(app.tap("Scores"));
        QQuickItem* row = app.find("Endless, No best score yet");
        app.key(Qt::Key_Tab);
        row->forceActiveFocus();
        const QPointF place = row->mapToScene({});
        QVERIFY(app.find("Scrolling area")->property("contentY").toReal() > 0);
        app.key(Qt::Key_Return);
        QVERIFY(app.find("Connect · Endless"));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.window()->activeFocusItem(), row);
        QCOMPARE(row->mapToScene({}), place);
    }

    void arrowsMoveThroughARadioGroup()
    {
        Driver app;
        QVERIFY(app.tap("Settings"));
        app.find("System")->forceActiveFocus();
        app.key(Qt::Key_Right);
        QCOMPARE(app.arcade().settings()->theme(), "light");
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Left);
        QCOMPARE(app.arcade().settings()->theme(), "contrast");
        QVERIFY(app.find("High contrast")->property("checked").toBool());
    }

    void textHasAMenuToCutCopyAndPaste()
    {
        Driver app;
        QGuiApplication::clipboard()->setText("pasted");
        for (const auto& [screen, name] :
             {std::pair(Route::Players, "Name"),
              {Route::Code, "A code or a link, or the whole message around it"}}) {
            app.arcade().show(screen);
            const QQuickItem* field = app.find(name);
            const auto choose = [&](const char* entry) {
                QTest::mouseClick(app.window(), Qt::RightButton, {}, field->mapToScene({20, 20}).toPoint());
                return app.tap(entry);
            };
            QVERIFY(choose("Paste"));
            QCOMPARE(field->property("text"), "pasted");
            QVERIFY(choose("Select all") && choose("Cut"));
            QCOMPARE(field->property("text"), "");
            QVERIFY(field->hasActiveFocus());
            QVERIFY(app.tap("Back"));
        }
    }

    void theClickAfterADismissedMenuCounts()
    {
        Driver app;
        for (const auto& [screen, name] :
             {std::pair(Route::Players, "Name"),
              {Route::Code, "A code or a link, or the whole message around it"}}) {
            for (const bool holds : {false, true}) {
                app.arcade().show(screen);
                const QPoint inField = app.find(name)->mapToScene({20, 20}).toPoint();
                if (holds) {
                    QTest::mousePress(app.window(), Qt::LeftButton, {}, inField);
                    QTRY_VERIFY(app.find("Select all"));
                    QTest::mouseRelease(app.window(), Qt::LeftButton, {}, inField - QPoint(2, 2));
                } else {
                    QTest::mouseClick(app.window(), Qt::RightButton, {}, inField);
                }
                QVERIFY(app.find("Select all"));
                app.key(Qt::Key_Escape);
                QVERIFY(app.tap("Back"));
                QCOMPARE(app.arcade().depth(), 1);
            }
        }
    }

    void focusShowsFromAKeyUntilAPress()
    {
        Driver app;
        QVERIFY(!showsFocusRing(app));
        app.key(Qt::Key_Tab);
        QVERIFY(showsFocusRing(app));
        QVERIFY(app.tap("Sound"));
        QVERIFY(!showsFocusRing(app));
    }

    void mutingIsRemembered()
    {
        Driver app;
        app.key(Qt::Key_M);
        app.restart();
        QVERIFY(app.arcade().settings()->muted());
        QVERIFY(app.tap("Sound"));
        QVERIFY(!app.arcade().settings()->muted());
    }

    void helpPausesTheRoundAndReturnsToIt()
    {
        Driver app;
        app.open("falling", "sprint");
        app.key(Qt::Key_F1);
        QVERIFY(app.find("Keys") && !app.find("Playfield"));
        app.advance(90'000);
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Return);
        QVERIFY(app.round().isRunning());
    }

    void f11TogglesFullScreen()
    {
        Driver app;
        app.key(Qt::Key_F11);
        QCOMPARE(app.window()->visibility(), QWindow::FullScreen);
        app.key(Qt::Key_F11);
        QCOMPARE(app.window()->visibility(), QWindow::Windowed);
    }

    void aThemeAppliesAtOnceAndIsRemembered()
    {
        Driver app;
        QVERIFY(app.tap("Settings"));
        QVERIFY(app.tap("Dark"));
        QCOMPARE(app.window()->color(), QColor("#14161D"));
        QVERIFY(app.tap("High contrast"));
        app.restart();
        QCOMPARE(app.window()->color(), QColor("#000000"));
    }

    void reducedMotionLeavesNoFlash()
    {
        for (const bool reduced : {false, true}) {
            Driver app;
            app.arcade().settings()->setReducedMotion(reduced);
            app.open("connect", "moves");
            const qsizetype before = visibleItems(app.window()->contentItem(), "QQuickRectangle").size();
            emit app.model().flashed(0);
            QCOMPARE(visibleItems(app.window()->contentItem(), "QQuickRectangle").size() - before,
                     reduced ? 0 : 1);
        }
    }

    void screensKeepClearOfNotches()
    {
        Driver app(Device::Touch, {360, 640});
        const auto top = [&] { return app.find("Sound")->mapToScene({}).y(); };
        const qreal before = top();
        app.window()->setProperty("notches", QVector4D(0, 30, 0, 0));
        QCOMPARE(top(), before + 30);
    }
};

GUI_SUITE(KeyboardTest)
#include "KeyboardTest.moc"
