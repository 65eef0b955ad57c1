#include "Display.h"
#include "RecordBytes.h"
#include "support/Files.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QDir>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    /// Other threads read the variables by then. This comes first, while no window has been opened.
    void openingTheWindowAddsNoEnvironmentVariable()
    {
        const QStringList before = QProcessEnvironment::systemEnvironment().keys();
        platform::chooseRenderer(platform::Renderer::Software);
        const Driver app;
        QCOMPARE(QProcessEnvironment::systemEnvironment().keys(), before);
    }

    void theCardPlaysTheLastUsedMode()
    {
        Driver app;
        QVERIFY(tapMode(app, "Moves"));
        QCOMPARE(app.round().mode().id, "moves");
        app.restart();
        QVERIFY(app.tap("Connect"));
        QCOMPARE(app.round().mode().id, "moves");
    }

    void aNewcomerIsOnePressFromEachGamesBestStart()
    {
        Driver app(Device::Touch, {390, 844});
        for (const auto& [game, mode] :
             {std::pair("Falling Dots", "waves"), {"Reaction", "series"}, {"Connect", "paths-1"}}) {
            QVERIFY(app.tap(QString("Play ") + game) && app.find("Playfield"));
            QCOMPARE(app.round().mode().id, mode);
            app.restart();
        }
    }

    void eachPlayerHasTheirOwnLastMode()
    {
        Driver app;
        QVERIFY(tapMode(app, "Moves") && app.tap("Back"));
        switchToNewPlayer(app, "Second");
        QCOMPARE(app.find("Play Connect")->property("text"), "Play Paths 1");
        app.arcade().settings()->setPlayer(1);
        QCOMPARE(app.find("Play Connect")->property("text"), "Play Moves");
    }

    void theCardShowsTheBest()
    {
        Driver app;
        app.open("connect", "moves");
        const int score = playToTheEnd(app);
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find(QString("Best %1").arg(score)));
    }

    void theScoresPageExplainsItselfWhenEmpty()
    {
        Driver app;
        QVERIFY(app.tap("Scores"));
        QVERIFY(app.find("No scores yet"));
        QVERIFY(app.tap("Sprint, No best score yet"));
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.round().mode().id, "sprint");
    }

    void resultsIgnorePressesForHalfASecond_data()
    {
        QTest::addColumn<Device>("device");
        QTest::newRow("mouse") << Device::Mouse;
        QTest::newRow("touch") << Device::Touch;
    }
    void resultsIgnorePressesForHalfASecond()
    {
        QFETCH(Device, device);
        Driver app(device);
        app.open("connect", "moves");
        playFor(app, RoundRecord::MaxElapsed);
        app.advance(499);
        QVERIFY(app.tap("Play again"));
        app.key(Qt::Key_Space);
        QCOMPARE(app.round().phase(), Round::Over);
        app.advance(1);
        QVERIFY(app.tap("Play again"));
        QCOMPARE(app.round().phase(), Round::Running);
    }

    void aDeliberateRestartIsInstant()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, RoundRecord::MaxElapsed);
        app.key(Qt::Key_R);
        QCOMPARE(app.round().phase(), Round::Running);
    }

    void anEqualScoreIsNoNewBest()
    {
        Driver app;
        for (const bool isFirst : {true, false}) {
            app.open("connect", "moves", 7);
            playToTheEnd(app);
            QCOMPARE(app.find("New best") != nullptr, isFirst);
            QVERIFY(app.tap("Details") && app.find(isFirst ? "Rank 1 of 1" : "Rank 2 of 2"));
            QVERIFY(app.tap("Back"));
        }
    }

    void movesIsComparedWithTheCoachOnTheSameBoard()
    {
        Driver app;
        app.open("connect", "moves", 7);
        playToTheEnd(app);
        const Game& game = *app.arcade().catalog()->find("connect");
        const VerifiedRecord coach(game, toBytes(recordOfBot(game, "moves", "coach", 7)));
        const QString words =
            QString("The coach scores %1 on this board").arg(coach.rules().outcome().score.value());
        QCOMPARE(app.names().filter(words).size(), 1);
    }

    void aChosenSeedIsUnranked()
    {
        Driver app;
        app.arcade().setChosenSeed(99);
        QVERIFY(tapMode(app, "Moves"));
        QCOMPARE(app.round().record().seed, 99);
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only a freshly dealt round counts."));
        QVERIFY(!app.find("New best"));
        QVERIFY(app.tap("Details") && !app.find("Best scores"));
    }

    void aDamagedStoreIsAnnounced()
    {
        Driver app;
        app.settle();
        writeFile(app.dataFolder() + "/scores.sqlite", QByteArray(5000, 'x'));
        app.restart();
        QCOMPARE(app.names().filter("set aside as scores.sqlite.damaged-").size(), 1);
        QVERIFY(app.tap("Dismiss"));
        QVERIFY(app.names().filter("set aside").isEmpty());
    }

    void playGoesOnWhenSavingFails()
    {
        Driver app;
        app.open("connect", "moves");
        QVERIFY(QFile::remove(app.dataFolder() + "/scores.sqlite"));
        QVERIFY(QDir(app.dataFolder()).mkdir("scores.sqlite"));
        const int score = playToTheEnd(app);
        QVERIFY(app.find(QString("Score %1").arg(score)));
        QVERIFY(!app.names().filter("cannot be written").isEmpty());
        QVERIFY(app.tap("Play again"));
        QVERIFY(app.round().isRunning());
    }

    void aCoveredPageStopsItsWork()
    {
        Driver app;
        watchBot(app, *app.arcade().catalog()->find("falling"), "sprint", "steady");
        const Round& round = app.round();
        app.key(Qt::Key_F1);
        QVERIFY(!round.isRunning());
        app.key(Qt::Key_F1);
        QVERIFY(round.isRunning());
    }

    void aSolutionThatComesUnderAnotherPageWaits()
    {
        Driver app;
        Game& game = *app.arcade().catalog()->find("connect");
        watchBot(app, game, "paths-1", game.bots("paths-1").first());
        const Round& round = app.round();
        app.arcade().show(Route::Help);
        app.settle();
        QVERIFY(!round.isRunning());
        app.key(Qt::Key_F1);
        QVERIFY(round.isRunning());
    }

    void minimizingPauses()
    {
        Driver app;
        app.open("falling", "sprint");
        app.window()->setWindowStates(Qt::WindowMinimized);
        QCOMPARE(app.round().phase(), Round::Paused);
    }
};

GUI_SUITE(ShellTest)
#include "ShellTest.moc"
