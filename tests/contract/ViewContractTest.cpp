#include "EveryMode.h"
#include "support/Play.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// Every game gets all of this from the host. The Driver fails a test on any QML warning.
class ViewContractTest : public QObject {
    Q_OBJECT

    static void open(Driver& app)
    {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, mode);
        app.open(game, mode);
    }

    static QList<int> stored(Driver& app)
    {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, mode);
        return app.storedScores(game, mode);
    }

private slots:
    void initTestCase_data() { addEveryMode(); }

    void everyViewLoads_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("wide") << QSize(960, 680);
        QTest::newRow("tall") << QSize(360, 640);
    }
    void everyViewLoads()
    {
        QFETCH(QSize, size);
        Driver app(Device::Mouse, size);
        open(app);
        QVERIFY(app.find("Playfield"));
        const std::optional<LevelsInfo>& levels = app.round().game().levels;
        const QString rule = app.round().mode().level ? levels->name + ": " + levels->rule
                                                      : app.round().mode().name + ": " + app.round().rule();
        QVERIFY(app.tap("How to play"));
        QVERIFY(app.names().contains(rule));
        QVERIFY(app.tap("Back"));
        app.round().resume();

        const int score = playToTheEnd(app);
        const ModeInfo& mode = app.round().mode();
        QCOMPARE(app.find("New best") != nullptr, mode.ranked && !mode.level);
        QCOMPARE(qobject_cast<RoundPage*>(app.arcade().page())->result()->awards()->stars() > 0,
                 mode.level.has_value());
        QVERIFY(app.find("Play again") || (mode.resultsInPlace && !mode.level));
        app.restart();
        QCOMPARE(stored(app), QList{score});
    }

    void aStoredRoundOpensAndReplays()
    {
        Driver app;
        open(app);
        playToTheEnd(app);
        const auto snapshot = app.round().rules().snapshot();
        const Millis length = app.round().record().elapsed;
        app.arcade().show(Route::Result, qobject_cast<RoundPage*>(app.arcade().page())->result()->uid());
        QVERIFY(app.tap("Replay"));
        QVERIFY(app.tap("Position"));
        for (int step = 0; step < 5; ++step) {
            app.advance(length / 4);
        }
        QCOMPARE(app.round().phase(), Round::Over);
        QCOMPARE(app.round().rules().snapshot(), snapshot);
    }

    void aRoundThatWasLeftContinuesWhereItStood()
    {
        Driver app;
        open(app);
        if (!app.round().game().resumable) {
            QSKIP("This game's rounds are not resumed");
        }
        playFor(app, app.round().mode().level ? 2000 : 6000); // A level is soon solved.
        QVERIFY(!app.round().record().commands.empty());
        const auto snapshot = app.round().rules().snapshot();
        app.restart();
        QVERIFY(tapContinue(app));
        QVERIFY(app.round().mode().level || app.tap("Resume")); // A level has no clock to wait for.
        QCOMPARE(app.round().rules().snapshot(), snapshot);
    }

    void aScoreTouchesOnlyItsOwnTable()
    {
        Driver app;
        open(app);
        playToTheEnd(app);
        qsizetype rounds = app.round().mode().level ? stored(app).size() : 0;
        for (const Game* game : app.arcade().catalog()->games()) {
            for (const QString& mode : game->modeIds()) {
                rounds += app.storedScores(game->id(), mode).size();
            }
        }
        QCOMPARE(stored(app).size(), 1);
        QCOMPARE(rounds, 1);
    }

    void losingFocusStopsTheClock()
    {
        Driver app;
        open(app);
        app.round().start();
        app.advance(300);
        app.setActive(false);
        app.advance(120'000);
        app.setActive(true);
        QCOMPARE(app.round().rules().now(), 300);
        QVERIFY(app.tap("Resume"));
        app.waitOutCountdown();
        app.advance(100);
        QCOMPARE(app.round().rules().now(), 400);
    }

    void autoplayStoresNothing()
    {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, mode);
        Driver app;
        Game& played = *app.arcade().catalog()->find(game);
        watchBot(app, played, mode, quickBot(played.facts(), played.mode(mode)));
        for (int step = 0; step < 20; ++step) {
            app.advance(3000);
        }
        QVERIFY(app.round().rules().outcome().score);
        app.round().finish();
        app.restart();
        QVERIFY(stored(app).isEmpty());
    }
};

GUI_SUITE(ViewContractTest)
#include "ViewContractTest.moc"
