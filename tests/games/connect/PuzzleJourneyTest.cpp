#include "puzzles/PuzzleModel.h"
#include "rules/puzzle/Notation.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "ui/Screens.h"

#include <QClipboard>

using namespace dotcade;
using namespace dotcade::connect;
using testing::Driver;

class PuzzleJourneyTest : public QObject {
    Q_OBJECT

    /// Each cell is its row and its column from 1, as two digits.
    static void link(Driver& app, const QList<int>& cells)
    {
        const auto placeOf = [&](int cell) {
            return static_cast<PuzzleModel&>(app.model()).placeOf(cellAt(cell / 10 - 1, cell % 10 - 1));
        };
        app.press(placeOf(cells.first()));
        for (const int cell : cells) {
            app.move(placeOf(cell));
        }
        app.release(placeOf(cells.last()));
        app.advance(600);
    }

    static bool shows(Driver& app, const QString& words) { return app.names().join('\n').contains(words); }
    static QString modeOf(Driver& app) { return app.round().mode().id; }

    static QString copyCode(Driver& app)
    {
        return app.tap("Share") && app.tap("Copy code") ? QGuiApplication::clipboard()->text() : QString();
    }

private slots:
    void fromTheLauncherToTheNextLevel_data() { testing::addMouseAndTouch(); }
    void fromTheLauncherToTheNextLevel()
    {
        QFETCH(Device, device);
        Driver app(device);
        QVERIFY(testing::tapMode(app, "Puzzles") && app.find("0 of 360 stars"));
        QVERIFY(app.find("Paths 3")->isEnabled() && !app.find("Paths 4")->isEnabled());
        QVERIFY(app.tap("Play Paths 1"));
        QVERIFY(app.find("Moves 0") && app.find("Par 1") && app.find("Row 1, column 2, empty"));
        link(app, {11, 21, 22, 23, 13});
        QVERIFY(app.find("Stars 3") && app.tap("Next level"));
        QCOMPARE(modeOf(app), "paths-2");
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find("3 of 360 stars") && app.find("Paths 4")->isEnabled());
    }

    void aFingerTeachesTheFirstLevelOnce()
    {
        Driver app;
        const auto pointsTheWay = [&] {
            return std::ranges::count(testing::visibleItems(app.find("Playfield"), "QQuickItem"), "finger",
                                      &QObject::objectName) == 1;
        };
        app.open("connect", "paths-2");
        QVERIFY(!pointsTheWay());
        app.open("connect", "paths-1");
        QVERIFY(pointsTheWay());
        link(app, {11, 21, 22, 23, 13});
        app.restartIn("connect", "paths-1");
        QVERIFY(!pointsTheWay());
    }

    void aHintSaysWhy()
    {
        Driver app;
        app.open("connect", "gravity-1");
        QVERIFY(app.tap("Hint") && shows(app, "Look at the blues.") && app.tap("Hint"));
        QVERIFY(shows(app, "This brings the reds together"));
    }

    void theFifthLevelOpensAGroupOnce()
    {
        Driver app;
        for (const QString level : {"paths-1", "paths-2", "paths-3", "paths-6", "paths-7", "paths-7"}) {
            app.open("connect", level);
            const bool isNew = app.storedScores("connect", level).isEmpty();
            testing::playToTheEnd(app);
            QCOMPARE(shows(app, "Gravity is open!"), level == "paths-7" && isNew);
        }
    }

    void theKeyboardAloneSolvesALevel()
    {
        Driver app;
        app.open("connect", "paths-1");
        app.heard();
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space}) {
            app.key(key);
        }
        app.advance(600);
        QVERIFY(app.heard().join(' ').contains("Perfect!"));
        app.key(Qt::Key_Return);
        QCOMPARE(modeOf(app), "paths-2");
    }

    void cellsAreNamedAndAGapHasNoItem()
    {
        Driver app;
        app.open("connect", QString::fromStdString(idOf(puzzle::Level{puzzle::readBoard("@./#R/rr"), 1})));
        QCOMPARE(
            app.names().filter(", column "),
            QStringList({"Row 1, column 1, anchor", "Row 1, column 2, empty", "Row 2, column 2, red, on ice",
                         "Row 3, column 1, red", "Row 3, column 2, red"}));
    }

    void aLostPositionSaysWhyAndCanBeUndone()
    {
        Driver app;
        app.open("connect", "paths-1");
        link(app, {11, 21, 22, 23});
        QVERIFY(shows(app, "The last red dot has no partner.") && app.find("Moves 1"));
        QVERIFY(app.tap("Hint"));
        QVERIFY(shows(app, "Undo 1 move.") && !app.round().rules().outcome().assisted);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.find("Moves 0") && !shows(app, "no partner"));
    }

    void aLevelThatOpensASmallWindowHasItsButtons()
    {
        for (const QSize size : {QSize(360, 640), QSize(720, 360)}) {
            Driver app(Device::Mouse, size);
            app.restartIn("connect", "paths-1");
            QVERIFY(app.tap("Hint") && app.round().rules().outcome().assisted);
        }
    }

    void aRestartCanBeUndoneEvenAfterLeaving()
    {
        Driver app;
        app.open("connect", "paths-2");
        link(app, {12, 11, 21});
        QVERIFY(app.tap("Restart") && app.find("Moves 0"));
        app.restart();
        QVERIFY(testing::tapMode(app, "Puzzles") && app.tap("Paths 2") && app.tap("Undo") &&
                app.find("Moves 1"));
        link(app, {22, 23, 24, 14});
        QVERIFY(app.find("Stars 3"));
    }

    void aHintCostsTwoStarsUntilItIsSolvedWithoutOne()
    {
        Driver app;
        app.open("connect", "paths-1");
        QVERIFY(app.tap("Hint") && shows(app, "Look at the reds."));
        QVERIFY(static_cast<PuzzleModel&>(app.model()).hint()->cells().isEmpty());
        QVERIFY(app.tap("Hint") && shows(app, "This move solves it"));
        link(app, {11, 21, 22, 23, 13});
        QVERIFY(app.find("Stars 1") && app.tap("Play again"));
        link(app, {11, 21});
        link(app, {22, 23, 13});
        QVERIFY(app.find("Stars 2") && app.tap("Back") && testing::tapMode(app, "Puzzles") &&
                app.find("2 of 360 stars"));
    }

    void starsBelongToAPlayerAndSurviveABackup()
    {
        Driver app;
        app.open("connect", "paths-1");
        link(app, {11, 21, 22, 23, 13});
        const QString file = app.dataFolder() + "/backup.json";
        QCOMPARE(testing::runDotcade(app.dataFolder(), {"export", file}).status, 0);
        const QTemporaryDir other;
        QCOMPARE(testing::runDotcade(other.path(), {"import", file}).status, 0);
        QCOMPARE(testing::runDotcade(other.path(), {"levels", "--json"}).json()[0]["stars"], 3);

        QVERIFY(app.tap("Back") && app.tap("Scores") && shows(app, "3 of 360 stars") &&
                !shows(app, "Paths 1"));
        testing::switchToNewPlayer(app, "Second");
        QVERIFY(app.tap("Back") && testing::tapMode(app, "Puzzles") && app.find("0 of 360 stars"));
    }

    void aMadePuzzleGivesAFriendTheSameBoard()
    {
        Driver app;
        QVERIFY(testing::tapMode(app, "Puzzles") && app.tap("Easy"));
        const QStringList board = app.names().filter(", column ");
        const int moves = testing::playToTheEnd(app);
        QVERIFY(app.find("New puzzle"));
        const QString code = copyCode(app);

        app.restart();
        QGuiApplication::clipboard()->setText(code);
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.tap(QString("Match %1 moves").arg(moves)));
        QCOMPARE(app.names().filter(", column "), board);
    }

    void aMadePuzzleThatIsLeftWaitsOnTheMap()
    {
        Driver app;
        QVERIFY(testing::tapMode(app, "Puzzles") && app.tap("Easy"));
        const QString level = modeOf(app);
        testing::playFor(app, 2000);
        QVERIFY(app.tap("Back") && app.tap("Continue Puzzle"));
        QCOMPARE(modeOf(app), level);
        QVERIFY(app.find("Moves 1"));
    }

    void aStrangersParIsReplacedByTheProvedOne()
    {
        Driver app;
        QGuiApplication::clipboard()->setText("DCADE1-340Z13HMT414ZNVHT0E6K980000012XTQT66Z8TR03X5ZSP4");
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.find("Stars 2") && app.find("Par 1") && !shows(app, "Perfect") &&
                !shows(app, "No solution"));
        QVERIFY(app.tap("Beat 2 moves") && app.find("Par 1"));
        link(app, {11, 12, 13, 14});
        QVERIFY(app.find("Stars 3") && shows(app, "You win by 1 move"));

        app.open("connect", QString::fromStdString(idOf(puzzle::Level{puzzle::readBoard("rr/bb"), 1})));
        QCOMPARE(testing::playToTheEnd(app), 2);
        QVERIFY(app.find("Par 2") && app.find("Stars 3"));
    }

    void aSolvedLevelKeepsItsStarsAndWaitsOnlyIfThereIsSomethingToContinue()
    {
        Driver app;
        const auto showsStars = [&] {
            const auto isStars = [](const QQuickItem* item) { return item->property("earned") == 3; };
            return std::ranges::any_of(testing::visibleItems(app.find("Paths 1"), "QQuickRow"), isStars);
        };
        QVERIFY(testing::tapMode(app, "Puzzles") && app.tap("Paths 1"));
        link(app, {11, 21, 22, 23, 13});
        QVERIFY(app.tap("Back") && app.tap("Paths 1"));
        link(app, {11, 21});
        QVERIFY(app.tap("Back") && showsStars());
        QVERIFY(app.tap("Back") && testing::tapContinue(app) && app.tap("Undo"));
        QVERIFY(app.tap("Back") && showsStars());
        QVERIFY(app.tap("Back") && testing::continueButton(app).isEmpty() &&
                !testing::hasUnfinishedRounds(app));
    }

    void aLevelThatWasSolvedSinceIsNotOfferedToContinue()
    {
        Driver app;
        app.open("connect", "paths-1");
        link(app, {11, 21});
        QVERIFY(app.tap("Back"));
        app.open("connect", "paths-1");
        link(app, {11, 21, 22, 23, 13});
        QVERIFY(app.tap("Back") && testing::continueButton(app).isEmpty() &&
                testing::hasUnfinishedRounds(app));
    }

    void aHintBeforeAnyMoveIsRemembered()
    {
        Driver app;
        QVERIFY(testing::tapMode(app, "Puzzles") && app.tap("Paths 1") && app.tap("Hint") && app.tap("Back"));
        QVERIFY(app.tap("Paths 1") && app.round().rules().outcome().assisted);
    }

    void nextLevelOpensNoLockedLevel()
    {
        Driver app;
        app.open("connect", "paths-9");
        testing::playToTheEnd(app);
        QVERIFY(app.tap("Next level"));
        QCOMPARE(modeOf(app), "paths-1");
    }

    void thePuzzleOfTheDayChangesAtMidnightAndCountsForTheStreak()
    {
        Driver app;
        const auto openIt = [&] {
            app.restart();
            app.arcade().show(Route::Challenge);
            app.settle();
            return app.tap("Play Puzzle of the day") ? modeOf(app) : QString();
        };
        const QString first = openIt();
        QVERIFY(puzzle::levelIn(first.toStdString()));
        QCOMPARE(openIt(), first);
        testing::playToTheEnd(app);
        QVERIFY(app.tap("Back") && shows(app, "Solved, with 3 stars.") && shows(app, "1 day"));
        app.time().advance(24 * 60 * 60 * 1000);
        QVERIFY(openIt() != first);
    }
};

GUI_SUITE(PuzzleJourneyTest)
#include "PuzzleJourneyTest.moc"
