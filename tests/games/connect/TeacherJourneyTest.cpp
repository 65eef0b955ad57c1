#include "board/Layout.h"
#include "rules/ConnectRules.h"
#include "rules/Strategies.h"
#include "rules/coach/Coach.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::connect;
using testing::Driver;

namespace {

const ConnectRules& rulesOn(Driver& app)
{
    return static_cast<const ConnectRules&>(app.round().rules());
}

/// The first accessible name that holds this text, once there is one.
QString awaited(Driver& app, const QString& text)
{
    return QTest::qWaitFor([&] { return !app.names().filter(text).isEmpty(); }, 20'000)
               ? app.names().filter(text).first()
               : QString();
}

/// Plays a short round and opens its review.
std::vector<Turn> review(Driver& app, Strategy strategy)
{
    app.open("connect", "endless");
    app.round().start();
    Random random(1);
    for (int move = 0; move < 9; ++move) {
        app.round().submit(toCommand(strategy(rulesOn(app).board(), {}, random)));
    }
    app.round().finish();
    app.settle();
    app.advance(500);
    const bool isReady = app.tap("Review") && !awaited(app, "Against the coach").isEmpty();
    return isReady ? rulesOn(app).turns() : std::vector<Turn>();
}

bool isInView(Driver& app, const QString& name)
{
    const QQuickItem* item = app.find(name);
    return item &&
           app.window()->contentItem()->boundingRect().contains(item->mapRectToScene(item->boundingRect()));
}

} // namespace

class TeacherJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void aHintKeepsTheRoundOutOfTheRankings()
    {
        Driver app;
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        QVERIFY(app.find("A hint makes this round unranked"));
        QVERIFY(app.tap("Hint"));
        QVERIFY(awaited(app, "Hint: ").contains("From row"));
        QVERIFY(app.find("Moves left 30"));

        app.round().submit(toCommand(distinctMoves(rulesOn(app).board()).front()));
        QVERIFY(app.find("This round is unranked"));
        app.key(Qt::Key_H);
        QVERIFY(awaited(app, "Hint: ").contains("From row"));

        testing::playToTheEnd(app);
        QVERIFY(!app.names().filter("Unranked: played with help.").isEmpty());
        QCOMPARE(app.storedScores("connect", "moves").size(), 1);
    }

    void aCleanRoundSaysSo()
    {
        Driver app;
        QVERIFY(!review(app, coachMove).empty());
        QVERIFY(app.find("No mistakes"));
        QVERIFY(app.find(QString("The coach %1").arg(rulesOn(app).score())));
        QVERIFY(!app.find("Try it again"));
    }

    void aLowScreenShowsTheWholePracticeBoard()
    {
        Driver app(Device::Touch, {720, 360});
        QVERIFY(!review(app, randomMove).empty());
        QVERIFY(app.tap("Try it again"));
        const QQuickItem* board = app.find("Practice board");
        const QQuickItem* area = app.find("Scrolling area");
        QVERIFY(area->boundingRect().contains(board->mapRectToItem(area, board->boundingRect())));
    }

    void aMoveIsOpenedAndDraggedAgain_data() { testing::addMouseAndTouch(); }
    void aMoveIsOpenedAndDraggedAgain()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        const std::vector<Turn> turns = review(app, randomMove);
        QVERIFY(app.find("Costliest mistakes"));
        const QList<int> stored = app.storedScores("connect", "endless");

        QVERIFY(app.tap(awaited(app, "at each move")));
        QVERIFY(isInView(app, "Next move"));
        QVERIFY(app.tap("Try it again"));
        QVERIFY(isInView(app, "Cancel") && isInView(app, "Practice board"));
        QVERIFY(app.tap("Practice board"));
        const QQuickItem* board = app.find("Practice board");
        const QPointF corner = board->mapToScene({});

        // Down a column and back, as a scroll would go, links nothing in the end.
        app.press(centreOf(0));
        for (const Cell cell : {6, 12, 18, 24, 18, 12, 6, 0}) {
            app.move(centreOf(cell));
            app.settle();
            QCOMPARE(board->mapToScene({}), corner);
        }
        app.release(centreOf(0));

        const Path path = coach::bestMove(turns.at(4).board, {});
        app.press(centreOf(path.front()));
        for (const Cell cell : path) {
            app.move(centreOf(cell));
        }
        app.release(centreOf(path.back()));
        QCOMPARE(awaited(app, "That is"), "That is the coach's move.");
        QVERIFY(!awaited(app, "New move. From row").isEmpty());
        QCOMPARE(app.storedScores("connect", "endless"), stored);
    }

    void theKeyboardOpensAndRetriesAMove()
    {
        Driver app;
        const std::vector<Turn> turns = review(app, randomMove);
        app.find(awaited(app, "at each move"))->forceActiveFocus();
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Right);
        QVERIFY(!app.names().filter(QRegularExpression("^Move 2: [^,]*$")).isEmpty());
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_Space);
        QVERIFY(app.find("Practice board"));

        const Path path = coach::bestMove(turns.at(1).board, {});
        for (int step = 0; step < rowOf(path.front()) + columnOf(path.front()); ++step) {
            app.key(step < rowOf(path.front()) ? Qt::Key_Down : Qt::Key_Right);
        }
        app.key(Qt::Key_Space);
        constexpr std::array Arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        for (std::size_t link = 1; link < path.size(); ++link) {
            app.key(Arrows[static_cast<int>(directionBetween(path[link - 1], path[link]).value())]);
        }
        app.key(Qt::Key_Space);
        QCOMPARE(awaited(app, "That is"), "That is the coach's move.");
        QCOMPARE(app.window()->activeFocusItem(), app.find("Try it again"));
    }
};

GUI_SUITE(TeacherJourneyTest)
#include "TeacherJourneyTest.moc"
