#include "support/Driver.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using testing::Driver;

namespace {

constexpr QPointF Centre(300, 300);
constexpr QPointF Beside(100, 300);

void waitForBox(Driver& app)
{
    const Rules& rules = app.round().rules();
    app.advance(rules.nextEventAt().value() - rules.now());
}

void react(Driver& app, Millis time)
{
    waitForBox(app);
    app.advance(time);
    app.tap(Centre);
    app.settle();
}

void sendSpace(Driver& app, QEvent::Type type, bool isRepeat)
{
    QTest::simulateEvent(app.window(), type == QEvent::KeyPress, Qt::Key_Space, {}, " ", isRepeat);
    app.settle();
}

QList<int> stored(Driver& app)
{
    return app.storedScores("reaction", "single");
}

} // namespace

class ReactionJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void fromTheLauncherToTheScores_data() { testing::addMouseAndTouch(); }
    void fromTheLauncherToTheScores()
    {
        QFETCH(Device, device);
        Driver app(device);
        QVERIFY(app.tap("More modes of Reaction") && app.tap("Single"));
        QVERIFY(app.tap("Start Game"));
        QVERIFY(!app.find("Green box"));
        waitForBox(app);
        QVERIFY(app.find("Green box"));
        QVERIFY(app.names().filter("Reaction time").isEmpty());

        app.advance(231);
        app.tap(Centre);
        app.settle();
        QVERIFY(!app.find("Green box"));
        QVERIFY(app.find("Reaction time 231 ms"));
        QVERIFY(app.find("Very good"));
        QVERIFY(app.find("Start a New Game"));
        QVERIFY(app.tap("Back"));

        app.restart();
        QCOMPARE(stored(app), QList{231});
        QVERIFY(app.tap("Scores"));
        QVERIFY(!app.names().filter("231 ms").isEmpty());
    }

    void byKeyboard()
    {
        Driver app;
        for (const char* name : {"More modes of Reaction", "Single"}) {
            for (int tabs = 0; tabs < 20 && !app.find(name)->hasActiveFocus(); ++tabs) {
                app.key(Qt::Key_Tab);
            }
            QVERIFY(app.find(name)->hasActiveFocus());
            app.key(Qt::Key_Space);
        }
        for (const int time : {310, 190}) {
            app.key(Qt::Key_Space);
            QVERIFY(app.round().isRunning());
            waitForBox(app);
            app.advance(time);
            app.key(Qt::Key_Space);
            app.settle();
            QVERIFY(app.find(QString("Reaction time %1 ms").arg(time)));
        }
        app.restart();
        QCOMPARE(stored(app), QList({190, 310}));
    }

    void aHeldSpaceDoesNotStartTheNextTry()
    {
        Driver app;
        app.open("reaction", "single");
        app.key(Qt::Key_Space);
        waitForBox(app);
        app.advance(250);
        sendSpace(app, QEvent::KeyPress, false);
        for (int repeat = 0; repeat < 2; ++repeat) {
            sendSpace(app, QEvent::KeyRelease, true);
            sendSpace(app, QEvent::KeyPress, true);
        }
        sendSpace(app, QEvent::KeyRelease, false);
        QVERIFY(app.find("Reaction time 250 ms"));
        QVERIFY(app.find("Start a New Game")->hasActiveFocus());
    }

    void aSlowerReactionNeverOutranksAFasterOne()
    {
        Driver app;
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        react(app, 300);
        for (const int time : {1200, 180}) {
            QVERIFY(app.tap("Start a New Game"));
            react(app, time);
        }
        QCOMPARE(stored(app), QList({180, 300, 1200}));
    }

    void aDoubleClickOnTheButtonIsHarmless_data() { testing::addMouseAndTouch(); }
    void aDoubleClickOnTheButtonIsHarmless()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        app.open("reaction", "single");
        const QPointF onButton(300, 530);
        app.tap(onButton);
        app.advance(80);
        app.tap(onButton);
        QVERIFY(app.round().isRunning());
        react(app, 200);
        QCOMPARE(stored(app), QList{200});
    }

    void theBoxStartsTheNextTryAndTheLastFiveStayInView_data() { testing::addMouseAndTouch(); }
    void theBoxStartsTheNextTryAndTheLastFiveStayInView()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        for (const int time : {300, 250, 280, 210, 260, 240}) {
            react(app, time);
            app.advance(100);
            app.tap(Centre);
            QVERIFY2(app.find(QString("Reaction time %1 ms").arg(time)), "A double click skipped the result");
            app.advance(500);
            app.tap(Centre);
            app.advance(100);
            app.tap(Centre);
            QVERIFY2(app.round().isRunning(), "A double click was a false start");
        }
        QVERIFY(app.find("Last times in ms: 250; 280; 210; 260; 240"));
        app.advance(500);
        app.tap(Centre);
        QVERIFY(app.find("False start"));
    }

    void holdingAndReleasingOnGreenScoresNothing_data() { testing::addMouseAndTouch(); }
    void holdingAndReleasingOnGreenScoresNothing()
    {
        QFETCH(Device, device);
        Driver app(device);
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        app.press(Centre);
        app.advance(3200);
        app.release(Centre);
        QVERIFY(app.find("False start"));

        QVERIFY(app.tap("Start a New Game"));
        waitForBox(app);
        app.press(Beside);
        app.advance(200);
        app.move(Centre);
        app.release(Centre);
        QVERIFY(app.find("Green box"));
        QVERIFY(stored(app).isEmpty());
    }

    void aSecondFingerDoesNotCount()
    {
        Driver app(Device::Touch);
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        waitForBox(app);
        app.advance(200);
        app.press(Beside, 0);
        app.press(Centre, 1);
        QVERIFY(app.find("Green box"));
        app.release(Centre, 1);
        app.release(Beside, 0);
    }

    void losingTheFocusVoidsTheTry()
    {
        Driver app;
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        waitForBox(app);
        app.setActive(false);
        app.advance(60'000);
        app.setActive(true);
        QVERIFY(app.tap("Resume"));
        QVERIFY(!app.find("Green box"));
        react(app, 260);
        QCOMPARE(stored(app), QList{260});
    }

    void noFrameIsDrawnUntilTheBoxComes()
    {
        Driver app;
        app.open("reaction", "single");
        QVERIFY(app.tap("Start Game"));
        QTest::qWait(400); // The host's transitions run on real time.
        std::atomic<int> frames = 0;
        const QObject scope;
        connect(app.window(), &QQuickWindow::frameSwapped, &scope, [&frames] { ++frames; });
        app.time().advance(900);
        app.round().sync();
        QTest::qWait(100);
        QCOMPARE(frames.load(), 0);

        const Rules& rules = app.round().rules();
        app.time().advance(rules.nextEventAt().value() - rules.now());
        app.round().sync();
        QTRY_VERIFY(frames > 0);
        QVERIFY(app.find("Green box"));
    }
};

GUI_SUITE(ReactionJourneyTest)
#include "ReactionJourneyTest.moc"
