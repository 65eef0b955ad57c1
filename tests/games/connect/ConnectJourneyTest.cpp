#include "board/Layout.h"
#include "rules/ConnectRules.h"
#include "rules/Strategies.h"
#include "support/Driver.h"
#include "support/Suite.h"

#include <QQuickWindow>
#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::connect;
using testing::Driver;

namespace {

const ConnectRules& rulesOf(Driver& app)
{
    return static_cast<const ConnectRules&>(app.round().rules());
}

Path bestPath(Driver& app)
{
    Random ties(1);
    return greedyMove(rulesOf(app).board(), {}, ties);
}

void draw(Driver& app, const Path& path)
{
    app.press(centreOf(path.front()));
    for (const Cell cell : path) {
        app.move(centreOf(cell));
    }
}

/// Returns the points that the move should earn.
int playMove(Driver& app)
{
    const Path path = bestPath(app);
    const int points = rulesOf(app).board().clearingOf(path).points();
    draw(app, path);
    app.release(centreOf(path.back()));
    app.settle();
    return points;
}

QStringList cellNames(Driver& app)
{
    return app.names().filter(", column ");
}

} // namespace

class ConnectJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragLosesNoCell()
    {
        Driver app(Device::Touch);
        app.open("connect", "endless");
        QVERIFY(app.tap("Start"));
        for (int move = 0; move < 10; ++move) {
            const Path path = bestPath(app);
            QList<QPointF> positions;
            std::ranges::transform(path, std::back_inserter(positions), centreOf);
            app.flick(positions);
            QCOMPARE(rulesOf(app).decisions().back().played, path);
        }
    }

    void aRestingThumbDoesNotStopTheGame()
    {
        for (const QPointF thumb : {centreOf(35), QPointF(5, 5), QPointF(-10, 300)}) {
            Driver app(Device::Touch, {360, 720});
            app.open("connect", "moves");
            QVERIFY(app.tap("Start"));
            app.press(thumb, 1);
            playMove(app);
            playMove(app);
            QCOMPARE(rulesOf(app).moves(), 2);
        }
    }

    void turningTheScreenCancelsADrag()
    {
        Driver app(Device::Touch, {360, 720});
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        const Path path = bestPath(app);
        draw(app, path);
        app.window()->resize(720, 360);
        app.settle();
        app.move(centreOf(path.front()));
        app.release(centreOf(path.back()));
        QCOMPARE(rulesOf(app).moves(), 0);
    }

    void linksAndPointsAreSpoken()
    {
        Driver app;
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        const int points = playMove(app);
        const QStringList heard = app.heard();
        QCOMPARE(heard.first(2), QStringList({"1 linked", "2 linked"}));
        QCOMPARE(heard.last(), QString("%1 points. Score %1. Moves left 29").arg(points));
    }

    void fromTheLauncherToTheScores_data() { testing::addMouseAndTouch(); }
    void fromTheLauncherToTheScores()
    {
        QFETCH(Device, device);
        Driver app(device);
        QVERIFY(app.tap("More modes of Connect") && app.tap("Timed"));
        QVERIFY(app.find("Score all you can in 60 seconds."));
        QVERIFY(cellNames(app).isEmpty());
        app.advance(5000);
        QVERIFY(app.tap("Start"));
        QVERIFY(app.find("Time left 60"));

        int score = 0;
        for (int move = 0; move < 4; ++move) {
            score += playMove(app);
            QVERIFY(app.find(QString("Score %1").arg(score)));
        }
        const Path late = bestPath(app);
        draw(app, late);
        app.advance(60'000);
        app.release(centreOf(late.back()));
        QVERIFY(app.find("Play again"));
        app.advance(500);
        QVERIFY(app.tap("Details") && app.find("Moves 4"));

        app.restart();
        QCOMPARE(app.storedScores("connect", "timed"), QList<int>{score});
        QVERIFY(app.storedScores("connect", "moves").isEmpty());
        QVERIFY(app.tap("Scores"));
        QVERIFY(app.tap(app.names().filter(QString("Timed, %1, ").arg(score)).value(0, "no such row")));
        QCOMPARE(app.names().filter(QString("1, %1, ").arg(score)).size(), 1);
    }

    void cellsAreNamed()
    {
        Driver app;
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        playMove(app);
        const QStringList colours{"red", "blue", "green", "yellow", "purple"};
        QStringList expected;
        for (Cell cell = 0; cell < CellCount; ++cell) {
            expected << QString("Row %1, column %2, %3")
                            .arg(rowOf(cell) + 1)
                            .arg(columnOf(cell) + 1)
                            .arg(colours[rulesOf(app).board()[cell]]);
        }
        QCOMPARE(cellNames(app), expected);
        QVERIFY(app.find("Moves left 29"));
    }

    void thirtyMovesInAPhoneWindowAndAgain()
    {
        Driver app(Device::Touch, {360, 640});
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        int score = 0;
        for (int move = 0; move < 30; ++move) {
            score += playMove(app);
        }
        QCOMPARE(app.storedScores("connect", "moves"), QList<int>{score});
        app.advance(1000);
        QVERIFY(app.tap("Play again"));
        QVERIFY(app.find("Moves left 30"));
    }

    void byKeyboardAlone()
    {
        Driver app;
        app.open("connect", "moves");
        app.key(Qt::Key_F1);
        QVERIFY(app.find("How to play"));
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Space);
        QVERIFY(app.round().isRunning());
        const Path path = bestPath(app);
        const int points = rulesOf(app).board().clearingOf(path).points();
        for (int row = 0; row < rowOf(path.front()); ++row) {
            app.key(Qt::Key_Down);
        }
        for (int column = 0; column < columnOf(path.front()); ++column) {
            app.key(Qt::Key_Right);
        }
        app.key(Qt::Key_Space);
        const std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        for (std::size_t link = 1; link < path.size(); ++link) {
            app.key(arrows[static_cast<int>(*directionBetween(path[link - 1], path[link]))]);
        }
        app.key(Qt::Key_Space);
        QCOMPARE(rulesOf(app).score(), points);
        QCOMPARE(app.window()->activeFocusItem(), app.find(cellNames(app).at(path.back())));
    }

    void aCancelledTouchScoresNothing()
    {
        Driver app(Device::Touch);
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        draw(app, bestPath(app));
        app.cancelTouch();
        QCOMPARE(rulesOf(app).moves(), 0);
        const int points = playMove(app);
        QCOMPARE(rulesOf(app).score(), points);
    }

    void outOfFocusTheClockStopsAndTheBoardHides()
    {
        Driver app;
        app.open("connect", "timed");
        app.setActive(true);
        QVERIFY(app.tap("Start"));
        app.advance(18'000);
        const QStringList board = cellNames(app);
        QCOMPARE(board.size(), CellCount);

        app.setActive(false);
        app.advance(120'000);
        QVERIFY(cellNames(app).isEmpty());
        app.setActive(true);
        QVERIFY(app.tap("Resume"));
        app.waitOutCountdown();
        QVERIFY(app.find("Time left 42"));
        QCOMPARE(cellNames(app), board);
    }

    void anEndlessScoreIsKept_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("finishing") << "Finish";
        QTest::newRow("going back") << "Back";
        QTest::newRow("closing the window") << "";
    }
    void anEndlessScoreIsKept()
    {
        QFETCH(QString, button);
        Driver app;
        app.open("connect", "endless");
        QVERIFY(app.tap("Start"));
        const int score = playMove(app);
        QVERIFY(button.isEmpty() || app.tap(button));
        app.restart();
        QCOMPARE(app.storedScores("connect", "endless"), QList<int>{score});
    }

    void aStillBoardDrawsNoFrames()
    {
        Driver app;
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        playMove(app);
        QSignalSpy frames(app.window(), &QQuickWindow::frameSwapped);
        QVERIFY(frames.wait());
        QTRY_VERIFY(!frames.wait(400));
    }
};

GUI_SUITE(ConnectJourneyTest)
#include "ConnectJourneyTest.moc"
