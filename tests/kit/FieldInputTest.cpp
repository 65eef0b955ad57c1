#include "host/FieldInput.h"
#include "kit/BellPlugin.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

constexpr QPoint Middle(200, 170);
constexpr QPoint Corner(50, 20);

/// A running round on a field of half size, away from the window's corner.
struct FieldRig : BellRig {
    FieldRig() : BellRig("timed")
    {
        field.setPosition(Corner);
        field.setSize({300, 300});
        field.setModel(&model);
        field.setFocus(true);
        window.resize(400, 400);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        round.start();
    }

    QTest::QTouchEventSequence touch() { return QTest::touchEvent(&window, screen.get()); }

    std::unique_ptr<QPointingDevice> screen{QTest::createTouchDevice()};
    QQuickWindow window;
    FieldInput field{window.contentItem()};
};

} // namespace

class FieldInputTest : public QObject {
    Q_OBJECT

private slots:
    void aDragArrivesInFieldUnitsEvenOutsideTheField()
    {
        FieldRig rig;
        QTest::mouseMove(&rig.window, Corner);
        QTest::mousePress(&rig.window, Qt::LeftButton, {}, Middle);
        QTest::mouseMove(&rig.window, {10, 390});
        QTest::mouseRelease(&rig.window, Qt::LeftButton, {}, {10, 390});
        QCOMPARE(rig.model.calls, (QStringList{"press", "move", "release"}));
        QCOMPARE(rig.model.pointers[0].device, Device::Mouse);
        QCOMPARE(rig.model.pointers[0].position, QPointF(300, 300));
        QCOMPARE(rig.model.pointers[2].position, QPointF(-80, 740));
    }

    void aDoubleClickIsTwoPressesAndARightClickNone()
    {
        FieldRig rig;
        QTest::mouseDClick(&rig.window, Qt::LeftButton, {}, Middle);
        QTest::mouseClick(&rig.window, Qt::RightButton, {}, Middle);
        QCOMPARE(rig.model.calls, (QStringList{"press", "release", "press", "release"}));
    }

    void oneTouchIsOnePress()
    {
        FieldRig rig;
        rig.touch().press(0, Middle);
        rig.touch().release(0, Middle);
        sendPress(rig, *rig.screen); // As some systems do after a touch.
        QCOMPARE(rig.model.calls, (QStringList{"press", "release"}));
        QCOMPARE(rig.model.pointers[0].device, Device::Touch);
        QCOMPARE(rig.model.pointers[0].position, QPointF(300, 300));
    }

    void aStylusIsNamedAndItsTimestampKept()
    {
        const QPointingDevice pen("pen", 77, QInputDevice::DeviceType::Stylus,
                                  QPointingDevice::PointerType::Pen, QInputDevice::Capability::Position, 1,
                                  1);
        FieldRig rig;
        sendPress(rig, pen);
        QCOMPARE(rig.model.calls, QStringList{"press"});
        QCOMPARE(rig.model.pointers[0].device, Device::Stylus);
        QCOMPARE(rig.model.pointers[0].timestamp, 1234U);
    }

    void fingersAreToldApart()
    {
        FieldRig rig;
        rig.touch().press(0, Middle);
        rig.touch().stationary(0).press(1, Corner);
        rig.touch().release(0, Middle).release(1, Corner);
        QCOMPARE(rig.model.calls, (QStringList{"press", "press", "release", "release"}));
        QCOMPARE(rig.model.pointers[0].othersDown, 0);
        QCOMPARE(rig.model.pointers[1].othersDown, 1);
        QVERIFY(rig.model.pointers[0].id != rig.model.pointers[1].id);
    }

    void aRestingFingerIsNotCounted()
    {
        FieldRig rig;
        rig.touch().press(0, Middle);
        rig.time.advance(200);
        rig.touch().stationary(0).press(1, Corner);
        QCOMPARE(rig.model.pointers[1].othersDown, 0);
    }

    void aFieldThatMovesUnderAFingerCancelsItsDrag()
    {
        FieldRig rig;
        rig.touch().press(0, Middle);
        rig.window.contentItem()->setX(30);
        rig.touch().release(0, Middle);
        QVERIFY(rig.model.calls.contains("cancel"));
        QVERIFY(!rig.model.calls.contains("release"));
    }

    void aCancelledTouchIsNeverReleased()
    {
        FieldRig rig;
        rig.touch().press(0, Middle);
        QTouchEvent cancel(QEvent::TouchCancel, rig.screen.get());
        QCoreApplication::sendEvent(&rig.window, &cancel);
        rig.touch().release(0, Middle);
        QVERIFY(rig.model.calls.contains("cancel"));
        QVERIFY(!rig.model.calls.contains("release"));
    }

    void aReleaseAfterTheTimeLimitIsACancel()
    {
        FieldRig rig;
        QTest::mousePress(&rig.window, Qt::LeftButton, {}, Middle);
        rig.time.advance(BellPlugin::TimeLimit);
        QTest::mouseRelease(&rig.window, Qt::LeftButton, {}, Middle);
        QCOMPARE(rig.model.calls, (QStringList{"press", "cancel"}));
    }

    void aPausedOrWatchedRoundGetsNoInput()
    {
        FieldRig rig;
        rig.round.pause();
        QTest::mouseClick(&rig.window, Qt::LeftButton, {}, Middle);
        rig.round.reset(1, rig.plugin.createBot({}, 1));
        rig.round.start();
        QTest::mouseClick(&rig.window, Qt::LeftButton, {}, Middle);
        QTest::keyClick(&rig.window, Qt::Key_Space);
        QVERIFY(rig.model.pointers.isEmpty());
        QVERIFY(rig.model.keys.isEmpty());
    }

    void keysThatTheGameLeavesGoOnToTheHost()
    {
        FieldRig rig;
        QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, {}, " ", true);
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        QCoreApplication::sendEvent(&rig.field, &space);
        QCoreApplication::sendEvent(&rig.field, &escape);
        QVERIFY(space.isAccepted());
        QVERIFY(!escape.isAccepted());
        QVERIFY(rig.model.keys.at(0).isRepeat);
    }

private:
    static void sendPress(FieldRig& rig, const QPointingDevice& device)
    {
        QMouseEvent press(QEvent::MouseButtonPress, Middle, Middle, Qt::LeftButton, Qt::LeftButton, {},
                          &device);
        press.setTimestamp(1234);
        QCoreApplication::sendEvent(&rig.field, &press);
    }
};

GUI_SUITE(FieldInputTest)
#include "FieldInputTest.moc"
