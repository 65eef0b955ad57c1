#include "Scenes.h"
#include "support/Driver.h"
#include "support/Suite.h"

#include <QAccessible>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;
using testing::Driver;

namespace {

const FallingRules& rulesOf(Driver& app)
{
    return static_cast<const FallingRules&>(app.round().rules());
}

QPointF centreInWindow(const QQuickItem& item)
{
    return item.mapToScene(item.boundingRect().center());
}

/// Where the only dot of this size is drawn, in field units.
QPointF shownCentre(Driver& app, int diameter)
{
    const QQuickItem* field = app.find("Playfield");
    const QQuickItem* dot = app.find(QString("Dot, %1 px").arg(diameter));
    return field && dot ? field->mapFromScene(centreInWindow(*dot)) * FieldSize / field->width() : QPointF();
}

QList<int> stored(Driver& app, const QString& mode = "classic")
{
    return app.storedScores("falling", mode);
}

void addDevices()
{
    QTest::addColumn<Device>("device");
    QTest::addColumn<QSize>("size");
    QTest::newRow("mouse") << Device::Mouse << QSize(960, 680);
    QTest::newRow("touch") << Device::Touch << QSize(960, 680);
    QTest::newRow("touch, phone") << Device::Touch << QSize(360, 640);
}

} // namespace

class FallingJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void fromTheLauncherToTheScores_data() { addDevices(); }
    void fromTheLauncherToTheScores()
    {
        QFETCH(Device, device);
        QFETCH(QSize, size);
        Driver app(device, size);
        QVERIFY(app.tap("More modes of Falling Dots") && app.tap("Classic"));
        QVERIFY(app.round().isRunning());
        app.advance(900);
        const Dot dot = rulesOf(app).dots().front();
        app.tap(shownCentre(app, dot.diameter));
        app.tap(QPointF(300, 500));
        app.settle();
        QVERIFY(app.find(QString("Score %1").arg(dot.points())));
        QVERIFY(app.find("Accuracy 50%"));

        QVERIFY(app.tap("Finish"));
        app.advance(600);
        QVERIFY(app.find("Play again"));
        QVERIFY(app.tap("Details") && app.find("Accuracy 50% · 1 of 2"));
        QCOMPARE(app.names().filter("Hit 1 · Escaped 0").size(), 1);

        app.restart();
        QCOMPARE(stored(app), QList{dot.points()});
        QVERIFY(app.tap("Scores"));
        QVERIFY(app.names().join('\n').contains(QRegularExpression(QString("\\b%1\\b").arg(dot.points()))));
    }

    void dotsAreDrawnWhereTheRulesHaveThem()
    {
        Driver app;
        app.open("falling", "sprint", seedOpeningWith(40));
        const int x = centreOfOldest(rulesOf(app)).x();
        QCOMPARE(shownCentre(app, 40), QPointF(x, 20));
        app.advance(500);
        QCOMPARE(shownCentre(app, 40), QPointF(x, 50));
    }

    void onePressOnTwoOverlappingDotsTakesOne_data() { addDevices(); }
    void onePressOnTwoOverlappingDotsTakesOne()
    {
        QFETCH(Device, device);
        QFETCH(QSize, size);
        Driver app(device, size);
        app.open("falling", "classic", seedWithOverlap());
        app.advance(1000);
        const auto [small, large] = std::ranges::minmax(rulesOf(app).dots(), {}, &Dot::diameter);
        const QString smallName = QString("Dot, %1 px").arg(small.diameter);
        const QString largeName = QString("Dot, %1 px").arg(large.diameter);
        QQuickItem* smallLayer = app.find(smallName)->parentItem();
        const QList<QQuickItem*> bottomFirst = smallLayer->parentItem()->childItems();
        QVERIFY(bottomFirst.indexOf(smallLayer) > bottomFirst.indexOf(app.find(largeName)->parentItem()));

        app.tap(shownCentre(app, small.diameter));
        app.settle();
        QVERIFY(!app.find(smallName));
        QVERIFY(app.find(largeName));
        QVERIFY(app.find(QString("Score %1").arg(small.points())));
    }

    void oneTouchScoresOnceAsItGoesDown()
    {
        Driver app(Device::Touch);
        app.open("falling", "classic", seedOpeningWith(10));
        app.advance(900);
        const QPointF beside = shownCentre(app, 10) + QPointF(15, 0);
        app.press(beside);
        QCOMPARE(rulesOf(app).outcome().score, 10);
        app.release(beside);
        app.settle();
        QCOMPARE(app.round().record().commands.back().command.verb, FingerPress);
        QCOMPARE(rulesOf(app).tally().hits() + rulesOf(app).tally().misses(), 1);
    }

    void severalFingersWorkAtOnce()
    {
        Driver app(Device::Touch);
        app.open("falling", "classic");
        app.advance(2500);
        for (int finger = 0; finger < 3; ++finger) {
            app.press(centreOfOldest(rulesOf(app)), finger);
        }
        QCOMPARE(rulesOf(app).tally().hits(), 3);
        QCOMPARE(rulesOf(app).tally().misses(), 0);
    }

    void theSliderRunsFrom10To100AndIsRemembered()
    {
        Driver app;
        app.open("falling", "classic");
        QVERIFY(app.find("55 px/s"));
        const auto pressSlider = [&app](double share) {
            const QQuickItem* slider = app.find("Speed");
            const QPointF place(1 + share * (slider->width() - 2), slider->height() / 2);
            QTest::mouseClick(app.window(), Qt::LeftButton, {}, slider->mapToScene(place).toPoint());
            app.settle();
        };
        pressSlider(0);
        QCOMPARE(rulesOf(app).speed(), 10);
        pressSlider(1);
        QCOMPARE(rulesOf(app).speed(), 100);

        app.restart();
        app.open("falling", "classic");
        QVERIFY(app.find("100 px/s"));
        QCOMPARE(app.find("Speed")->property("value"), 100);
        app.advance(1000);
        QCOMPARE(rulesOf(app).fallen(), 100 * Pixel);
    }

    void aScreenReaderSetsTheSpeed()
    {
        Driver app;
        app.open("falling", "classic");
        QAccessible::queryAccessibleInterface(app.find("Speed"))->valueInterface()->setCurrentValue(30);
        QCOMPARE(rulesOf(app).speed(), 30);
    }

    void theKeyboardAimsAndPresses()
    {
        Driver app;
        app.open("falling", "classic");
        QVERIFY(!app.find("Sight"));
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Space);
        QVERIFY(app.find("Sight"));
        QCOMPARE(app.round().record().commands.back().command, pressAt(294, 300));
    }

    void leavingOrClosingKeepsTheEndlessScore()
    {
        Driver app;
        app.open("falling", "classic", seedOpeningWith(20));
        app.advance(900);
        app.tap(shownCentre(app, 20));
        QVERIFY(app.tap("Back"));
        app.open("falling", "classic", seedOpeningWith(10));
        app.advance(900);
        app.tap(shownCentre(app, 10));
        app.restart();
        QCOMPARE(stored(app), QList({10, 5}));
    }

    void aSizesBarShowsTheShareThatWasHit()
    {
        Driver app;
        app.open("falling", "classic");
        while (rulesOf(app).tally().hits() < 12) {
            app.advance(1000);
            app.tap(centreOfOldest(rulesOf(app)));
        }
        QVERIFY(app.tap("Finish"));
        app.advance(600);
        app.advance(500);
        QVERIFY(app.tap("Details"));
        const QStringList rows = app.names().filter(QRegularExpression("Hit [1-9].* Escaped 0"));
        QVERIFY(rows.size() > 1);
        for (const QString& row : rows) {
            QCOMPARE(app.find(row)->childItems().last()->property("share"), 1.0);
        }
    }

    void sprintAndSurvivalEndByThemselvesInTheirOwnTables()
    {
        Driver app;
        for (const auto& [mode, diameter] : {std::pair{"sprint", 20}, {"survival", 25}}) {
            app.open("falling", mode, seedOpeningWith(diameter));
            QVERIFY(!app.find("Speed"));
            app.advance(900);
            app.tap(shownCentre(app, diameter));
            app.advance(60'000);
            QVERIFY(app.find("Play again"));
        }
        QCOMPARE(stored(app, "sprint"), QList{5});
        QCOMPARE(stored(app, "survival"), QList{4});
        QVERIFY(stored(app).isEmpty());
    }
};

GUI_SUITE(FallingJourneyTest)
#include "FallingJourneyTest.moc"
