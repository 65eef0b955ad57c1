#include "Arcade.h"
#include "support/Driver.h"
#include "support/Suite.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

class ScrollingTest : public QObject {
    Q_OBJECT

    /// One of the controls, which covers the window's top left corner.
    static QQuickItem* addView(const Driver& app, const QByteArray& qml)
    {
        QQmlComponent component(qmlEngine(app.window()));
        component.setData("import QtQuick; import Dotcade.Controls;" + qml, {});
        QObject* view = component.createWithInitialProperties(
            {{"parent", QVariant::fromValue(app.window()->contentItem())}, {"width", 300}, {"height", 200}});
        view->setParent(app.window());
        app.settle();
        view->setProperty("contentY", 0); // A text box has scrolled to its cursor.
        return qobject_cast<QQuickItem*>(view);
    }

    static double positionOf(const QQuickItem* view) { return view->property("contentY").toDouble(); }

    /// As Qt's Wayland plugin sends it, where a mouse too is a touchpad. The amounts are downwards.
    static void turnWheel(const Driver& app, int angle, int pixels = 0,
                          Qt::ScrollPhase phase = Qt::NoScrollPhase, QPointF place = {50, 50})
    {
        static const QPointingDevice seat("touchpad", 77, QInputDevice::DeviceType::TouchPad,
                                          QPointingDevice::PointerType::Finger,
                                          QInputDevice::Capability::Position, 10, 0);
        const auto source =
            phase == Qt::ScrollUpdate ? Qt::MouseEventSynthesizedBySystem : Qt::MouseEventNotSynthesized;
        QWheelEvent event(place, app.window()->mapToGlobal(place), {0, -pixels}, {0, -angle}, Qt::NoButton,
                          Qt::NoModifier, phase, false, source, &seat);
        QCoreApplication::sendEvent(app.window(), &event);
    }

    static void addViews()
    {
        QTest::addColumn<QByteArray>("qml");
        QTest::newRow("area") << QByteArray("ScrollArea { Item { width: 10; height: 2000 } }");
        QTest::newRow("list") << QByteArray(
            "ScrollList { model: 50; delegate: ListButton { width: 300; height: 44 } }");
        QTest::newRow("text") << QByteArray(R"(TextBox { label: "Code"; text: "line\n".repeat(100) })");
    }

private slots:
    void eachNotchScrollsEquallyFar_data() { addViews(); }
    void eachNotchScrollsEquallyFar()
    {
        QFETCH(QByteArray, qml);
        const Driver app;
        const QQuickItem* view = addView(app, qml);
        for (const double position : {80, 160, 240, 320}) {
            turnWheel(app, 120);
            QCOMPARE(positionOf(view), position);
        }
        turnWheel(app, -30); // A wheel with fine steps.
        QCOMPARE(positionOf(view), 300);
        turnWheel(app, -1200);
        QCOMPARE(positionOf(view), 0);
        turnWheel(app, 12'000);
        QCOMPARE(positionOf(view), std::round(view->property("contentHeight").toDouble()) - 200);
    }

    void aTouchpadScrollsAsFarAsTheFingersMove_data() { addViews(); }
    void aTouchpadScrollsAsFarAsTheFingersMove()
    {
        QFETCH(QByteArray, qml);
        const Driver app;
        const QQuickItem* view = addView(app, qml);
        turnWheel(app, 0, 0, Qt::ScrollBegin);
        int moved = 0;
        for (const int pixels : {1, 3, 0, 14, -2}) {
            turnWheel(app, 12 * pixels + 4, pixels, Qt::ScrollUpdate);
            moved += pixels;
            QCOMPARE(positionOf(view), moved);
        }
        turnWheel(app, 0, 0, Qt::ScrollEnd);
        QCOMPARE(positionOf(view), 16);
    }

    void theWheelScrollsATextToItsEndAndThenTheScreen()
    {
        const Driver app;
        QQuickItem* area = addView(app, R"(ScrollArea {
            TextBox { label: "Code"; text: "line\n".repeat(100) }
            Item { width: 10; height: 2000 }
        })");
        turnWheel(app, 12'000);
        QCOMPARE(positionOf(area), 0);
        turnWheel(app, 120);
        QCOMPARE(positionOf(area), 80);
    }

    void theBarIsGrabbedAtTheWindowsVeryEdge_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("fromEdge");
        QTest::newRow("narrow") << QSize(360, 640) << 1;
        QTest::newRow("default") << QSize(960, 680) << 1;
        QTest::newRow("default, beside what is drawn") << QSize(960, 680) << 24;
        QTest::newRow("wider than the column") << QSize(1800, 680) << 1;
    }
    void theBarIsGrabbedAtTheWindowsVeryEdge()
    {
        QFETCH(QSize, size);
        QFETCH(int, fromEdge);
        Driver app(Device::Mouse, {700, 500});
        app.arcade().show(Route::Help);
        app.window()->resize(size);
        const QQuickItem* area = app.find("Scrolling area");
        QVERIFY(area && area->property("interactive").toBool());

        const QPoint top(size.width() - fromEdge, qRound(area->mapToScene({}).y()) + 20);
        turnWheel(app, 120, 0, Qt::NoScrollPhase, top);
        QCOMPARE(positionOf(area), 80);
        turnWheel(app, -120, 0, Qt::NoScrollPhase, top);

        QTest::mousePress(app.window(), Qt::LeftButton, {}, top);
        QTest::mouseMove(app.window(), top + QPoint(0, 30));
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, top + QPoint(0, 30));
        const double expected = 30 * area->property("contentHeight").toDouble() / area->height();
        QCOMPARE_LE(std::abs(positionOf(area) - expected), 1);
    }
};

GUI_SUITE(ScrollingTest)
#include "ScrollingTest.moc"
