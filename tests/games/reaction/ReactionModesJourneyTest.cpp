#include "rules/ReactionRules.h"
#include "support/Driver.h"
#include "support/Suite.h"

#include <QQuickWindow>

#include <array>

using namespace dotcade;
using namespace dotcade::reaction;
using testing::Driver;

namespace {

const ReactionRules& rulesOf(Driver& app)
{
    return static_cast<const ReactionRules&>(app.round().rules());
}

void waitForStimulus(Driver& app)
{
    app.advance(rulesOf(app).stimulusDueAt() - rulesOf(app).now());
}

void answerBy(Driver& app, Device device, int target)
{
    const std::span<const Box> boxes = rulesOf(app).boxes();
    if (device == Device::Keyboard) {
        constexpr std::array Keys{Qt::Key_D, Qt::Key_F, Qt::Key_J, Qt::Key_K};
        app.key(boxes.size() == 1 ? Qt::Key_Space : Keys.at(target));
    } else {
        app.tap(QPointF(boxes[target].left + 20, boxes[target].top + 20));
    }
    app.settle();
}

} // namespace

class ReactionModesJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void everyTrialIsTimedFromItsOwnOnset_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Device>("device");
        for (const char* mode : {"series", "gonogo", "choice", "vigilance"}) {
            QTest::addRow("%s by mouse", mode) << mode << Device::Mouse;
            QTest::addRow("%s by touch", mode) << mode << Device::Touch;
            QTest::addRow("%s by keyboard", mode) << mode << Device::Keyboard;
        }
    }
    void everyTrialIsTimedFromItsOwnOnset()
    {
        QFETCH(QString, mode);
        QFETCH(Device, device);
        Driver app(device == Device::Touch ? Device::Touch : Device::Mouse, {360, 640});
        app.open("reaction", mode);
        if (device == Device::Keyboard) {
            app.key(Qt::Key_Space);
        } else {
            QVERIFY(app.tap("Start Game"));
        }
        // Slow presses keep the three minutes to few trials.
        const int time = mode == "vigilance" ? 9000 : 231;
        const ReactionRules& rules = rulesOf(app);
        while (!rules.isOver()) {
            waitForStimulus(app);
            if (rules.isOver()) {
                break;
            }
            if (rules.stimulus().isStopSign) {
                QVERIFY(app.find("Stop sign") && !app.find("Green box"));
                app.advance(1500);
                continue;
            }
            QVERIFY(app.find("Green box"));
            app.advance(time);
            if (!rules.isOver()) {
                answerBy(app, device, rules.stimulus().target);
                QVERIFY(rules.isOver() || app.find(QString("Reaction time %L1 ms").arg(time)));
            }
        }
        app.advance(500);
        QVERIFY(app.find("Play again"));
        QVERIFY(app.tap("Details") && app.find(QString("Mean %L1 ms").arg(time)));
        QVERIFY(app.find("Errors 0"));
        QCOMPARE(app.storedScores("reaction", mode), QList{time});
    }

    void rollingOverAllFourKeysIsThreeErrorsOrMore()
    {
        Driver app;
        app.open("reaction", "choice");
        app.key(Qt::Key_Space);
        waitForStimulus(app);
        app.advance(150);
        for (int target = 0; target < 4; ++target) {
            answerBy(app, Device::Keyboard, target);
        }
        QCOMPARE(rulesOf(app).tally().falseStarts, 3);
    }

    void aRepeatingKeyAndASecondFingerAreNoResponses()
    {
        Driver app(Device::Touch);
        app.open("reaction", "choice");
        QVERIFY(app.tap("Start Game"));
        waitForStimulus(app);
        app.advance(300);
        app.press({300, 100}, 0);
        app.press({90, 300}, 1);
        app.release({90, 300}, 1);
        app.release({300, 100}, 0);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_D, Qt::NoModifier, "d", true);
        QCoreApplication::sendEvent(app.window(), &repeat);
        QCOMPARE(rulesOf(app).tally().trials, 0);
    }

    void theFieldSaysWhyASeriesIsUnranked()
    {
        Driver app;
        app.open("reaction", "series");
        QVERIFY(app.tap("Start Game"));
        for (int falseStart = 0; falseStart < 3; ++falseStart) {
            QVERIFY(!app.find("Unranked: three or more false starts"));
            app.advance(600);
            answerBy(app, Device::Mouse, 0);
            QVERIFY(app.find("False start"));
        }
        QVERIFY(app.find("Unranked: three or more false starts"));
    }

    void noFrameIsDrawnDuringAVigil()
    {
        Driver app;
        app.open("reaction", "vigilance");
        QVERIFY(app.tap("Start Game"));
        waitForStimulus(app);
        QTest::qWait(400); // The host's transitions run on real time.
        std::atomic<int> frames = 0;
        const QObject scope;
        connect(app.window(), &QQuickWindow::frameSwapped, &scope, [&frames] { ++frames; });
        app.time().advance(5000);
        app.round().sync();
        QTest::qWait(100);
        QCOMPARE(frames.load(), 0);

        app.time().advance(rulesOf(app).nextEventAt().value() - rulesOf(app).now());
        app.round().sync();
        QTRY_VERIFY(frames > 0); // The box has timed out, which the screen must show.
    }
};

GUI_SUITE(ReactionModesJourneyTest)
#include "ReactionModesJourneyTest.moc"
