#include "support/Play.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

/// A press that was meant for one screen does not act on the next.
class StrayPressTest : public QObject {
    Q_OBJECT

    /// The second tap lands a little beside the first.
    static void doubleTap(Driver& app, const QString& name, Millis gap = 150)
    {
        const QPoint middle = app.middleOf(name).value();
        app.tapWindow(middle);
        app.advance(gap);
        app.tapWindow(middle + QPoint(3, 2));
    }

    static void doubleKey(Driver& app, Qt::Key key, Millis gap = 150)
    {
        QTest::keyClick(app.window(), key);
        app.advance(gap);
        QTest::keyClick(app.window(), key);
        app.settle();
    }

    static void addKeys()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Space") << Qt::Key_Space;
        QTest::newRow("Return") << Qt::Key_Return;
        QTest::newRow("Enter") << Qt::Key_Enter;
    }

private slots:
    void aDoubleClickOnBackGoesBackOnce_data() { addMouseAndTouch(); }
    void aDoubleClickOnBackGoesBackOnce()
    {
        QFETCH(Device, device);
        for (const auto& [gap, depth] : {std::pair(399, 2), {400, 1}}) {
            Driver app(device);
            app.arcade().show(Route::Settings);
            app.arcade().show(Route::Data);
            doubleTap(app, "Back", gap);
            QCOMPARE(app.arcade().depth(), depth);
        }
    }

    void theTimeThatAScreenTakesToOpenDoesNotCount()
    {
        Driver app;
        app.arcade().show(Route::Settings);
        app.arcade().show(Route::Data);
        connect(&app.arcade(), &Navigator::pageChanged, this, [&app] { app.time().advance(1000); });
        doubleTap(app, "Back");
        QCOMPARE(app.arcade().depth(), 2);
    }

    void aDoubleClickOnResumeIsNoPressInTheField_data() { addMouseAndTouch(); }
    void aDoubleClickOnResumeIsNoPressInTheField()
    {
        QFETCH(Device, device);
        Driver app(device);
        for (const auto& [game, mode] : {std::pair("falling", "waves"), {"reaction", "series"}}) {
            app.open(game, mode);
            playFor(app, 5000);
            QVERIFY(app.tap("Pause"));
            const std::size_t commands = app.round().record().commands.size();
            doubleTap(app, "Resume");
            QVERIFY(app.round().isRunning());
            QCOMPARE(app.round().record().commands.size(), commands);
        }
    }

    void aQuickPressElsewhereCounts_data() { addMouseAndTouch(); }
    void aQuickPressElsewhereCounts()
    {
        QFETCH(Device, device);
        Driver app(device);
        app.tapWindow(app.middleOf("Settings").value());
        app.tapWindow(app.middleOf("Dark").value());
        QCOMPARE(app.arcade().settings()->theme(), "dark");
    }

    void aControlThatStaysTakesBothPresses_data() { addMouseAndTouch(); }
    void aControlThatStaysTakesBothPresses()
    {
        QFETCH(Device, device);
        Driver app(device);
        doubleTap(app, "Sound");
        QVERIFY(!app.arcade().settings()->muted());

        app.open("falling", "sprint");
        app.advance(3000);
        const QPoint dot = app.middleOf(app.names().filter(QRegularExpression("^Dot, ")).value(0)).value();
        app.tapWindow(dot);
        app.arcade().notices()->post("Something has happened.");
        app.tapWindow(dot);
        QVERIFY(app.find("Accuracy 50%"));
    }

    void aDoubleClickDoesNotAnswerAQuestionThatCameInBetween_data() { addMouseAndTouch(); }
    void aDoubleClickDoesNotAnswerAQuestionThatCameInBetween()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        app.open("reaction", "vigilance");
        playFor(app, 20'000);
        QVERIFY(app.tap("Back"));
        const QPoint leave = app.middleOf("Leave").value();
        QVERIFY(app.tap("Cancel") && app.tap("Resume"));

        app.tapWindow(leave);
        app.arcade().back();
        app.advance(150);
        app.tapWindow(leave);
        QVERIFY(app.find("Cancel"));
    }

    void aDoubleClickDiscardsOneRoundAndDismissesOneNotice_data() { addMouseAndTouch(); }
    void aDoubleClickDiscardsOneRoundAndDismissesOneNotice()
    {
        QFETCH(Device, device);
        Driver app(device);
        for (int round = 0; round < 2; ++round) {
            app.open("connect", "moves");
            playFor(app, 8000);
            app.arcade().back();
        }
        app.arcade().show(Route::Unfinished);
        doubleTap(app, "Discard Connect, Moves");
        QCOMPARE(app.names().count("Continue Connect, Moves"), 1);

        app.arcade().notices()->post("Something has happened.");
        doubleTap(app, "Dismiss");
        QCOMPARE(app.arcade().notices()->text(), "Discarded Connect, Moves.");
    }

    void aDoubledKeyOpensAScreenAndDoesNotCloseIt_data() { addKeys(); }
    void aDoubledKeyOpensAScreenAndDoesNotCloseIt()
    {
        QFETCH(Qt::Key, key);
        for (const auto& [gap, depth] : {std::pair(399, 2), {400, 1}}) {
            Driver app;
            app.find("Settings")->forceActiveFocus();
            doubleKey(app, key, gap);
            QCOMPARE(app.arcade().depth(), depth);
        }
    }

    void aDoubledSpaceOnStartIsNoFalseStartAndTheReactionIsTimed()
    {
        Driver app;
        app.open("reaction", "single");
        doubleKey(app, Qt::Key_Space);
        QVERIFY(app.round().isRunning());
        app.advance(*app.round().rules().nextEventAt() - app.round().rules().now());
        app.advance(250);
        doubleKey(app, Qt::Key_Space);
        QVERIFY(app.find("Reaction time 250 ms"));
    }

    void aSpaceThatIsHeldIntoTheResultsPressesNothing()
    {
        Driver app;
        app.open("falling", "sprint");
        QTest::keyPress(app.window(), Qt::Key_Space);
        playToTheEnd(app);
        QTest::keyRelease(app.window(), Qt::Key_Space);
        QCOMPARE(app.round().phase(), Round::Over);
    }
};

GUI_SUITE(StrayPressTest)
#include "StrayPressTest.moc"
