#include "support/Play.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// The countdown after a pause.
class CountInTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAModeThatRunsAgainstTheClockHasOne()
    {
        Driver app;
        QStringList counted;
        for (const Game* game : app.arcade().catalog()->games()) {
            for (const QString& mode : game->modeIds()) {
                app.open(game->id(), mode);
                playFor(app, 500);
                QVERIFY(app.tap("Pause") && app.tap("Resume"));
                if (app.find("Starting in 3")) {
                    counted.append(mode);
                }
            }
        }
        QCOMPARE(counted, QStringList({"classic", "sprint", "survival", "waves", "rush", "timed"}));
    }

    void itHidesTheFieldTakesNoInputAndLeavesNoTrace()
    {
        Driver app;
        app.open("falling", "sprint");
        playFor(app, 5000);
        const RoundRecord record = app.round().record();
        QVERIFY(app.tap("Pause") && app.tap("Resume"));
        app.advance(1200);
        QVERIFY(app.find("Starting in 1"));
        QVERIFY(app.tap("Pause") && app.tap("Resume") && app.find("Starting in 3"));
        app.advance(1799);
        app.tap(QPointF(10, 590));
        app.key(Qt::Key_Space);
        QCOMPARE(app.names().filter("Dot, "), QStringList());
        QCOMPARE(app.round().record(), record);
        app.advance(101);
        QCOMPARE(app.round().rules().now(), 5100);
        QVERIFY(!app.names().filter("Dot, ").isEmpty());
    }

    void aContinuedRoundHasOneThatEndsByItself()
    {
        Driver app;
        app.open("connect", "timed");
        playFor(app, 20'000);
        app.restart();
        QVERIFY(tapContinue(app) && app.tap("Resume") && app.find("Starting in 3"));
        app.time().advance(1800);
        QTRY_COMPARE(app.round().countdown(), 0);
        QCOMPARE(app.round().rules().now(), 20'000);
    }

    void theSpeedCanBeSetDuringIt()
    {
        Driver app;
        app.open("falling", "classic");
        app.advance(300);
        QVERIFY(app.tap("Pause") && app.tap("Resume"));
        app.find("Speed")->setProperty("value", 77);
        QCOMPARE(app.model().property("speed"), 77);
        QCOMPARE(app.round().record().commands.back().at, 300);
    }
};

GUI_SUITE(CountInTest)
#include "CountInTest.moc"
