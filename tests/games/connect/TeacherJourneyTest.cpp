#include "board/Layout.h"
#include "review/ReviewWording.h"
#include "rules/ConnectRules.h"
#include "rules/Review.h"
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
std::vector<Decision> review(Driver& app, Strategy strategy)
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
    return isReady ? rulesOn(app).decisions() : std::vector<Decision>();
}

bool isInView(Driver& app, const QString& name)
{
    const QQuickItem* item = app.find(name);
    return item &&
           app.window()->contentItem()->boundingRect().contains(item->mapRectToScene(item->boundingRect()));
}

void drag(Driver& app, const Path& path)
{
    app.press(centreOf(path.front()));
    for (const Cell cell : path) {
        app.move(centreOf(cell));
    }
    app.release(centreOf(path.back()));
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
        QVERIFY(!app.find("Practice board") && app.find("Move by move"));
    }

    void aLessonIsWholeInASmallWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("low") << QSize(720, 360);
        QTest::newRow("narrow") << QSize(360, 640);
    }
    void aLessonIsWholeInASmallWindow()
    {
        QFETCH(QSize, size);
        Driver app(Device::Touch, size);
        QVERIFY(!review(app, randomMove).empty());
        for (const char* button : {"Show me", "Next"}) {
            QVERIFY(app.tap(button));
            for (const char* name : {"Practice board", "Lesson 1", "Try again", "Show me"}) {
                QVERIFY2(isInView(app, name), name);
            }
            QVERIFY(app.find("Practice board")->width() >= 270);
        }
    }

    void aLessonIsTriedAndThenShown_data() { testing::addMouseAndTouch(); }
    void aLessonIsTriedAndThenShown()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        const std::vector<Decision> decisions = review(app, randomMove);
        const Review found = reviewRound(decisions, 1).finish();
        const Assessment& lesson = found.moves.at(found.lessons().at(0));
        const QString explanation = ReviewWording::explanation(lesson.reason);
        QVERIFY(!app.heard().filter("Can you ").isEmpty());
        QVERIFY(!app.find(explanation) && !app.find("Move by move"));

        drag(app, lesson.decision.played);
        QVERIFY(!awaited(app, "That is the move from the round").isEmpty());
        QVERIFY(app.tap("Show me") && app.find(explanation));
        QVERIFY(!app.heard().filter(explanation).filter("From row").isEmpty());
        app.advance(20'000);
        const QString points = QString("%1 points").arg(lesson.reason.clearing.points());
        QVERIFY(QTest::qWaitFor([&] { return app.heard().contains(points); }));

        QVERIFY(app.tap("Try again"));
        drag(app, lesson.judgement.best);
        QVERIFY(!awaited(app, "You found it!").isEmpty());
        for (std::size_t next = 2; next <= found.lessons().size(); ++next) {
            QVERIFY(app.tap("Next"));
            QVERIFY(app.find(QString("Lesson %1 of %2").arg(next).arg(found.lessons().size())));
        }
        QVERIFY(app.tap("All moves") && isInView(app, "Move by move"));
        QVERIFY(app.names().filter("expected", Qt::CaseInsensitive).isEmpty());
    }

    void aMoveIsOpenedAndDraggedAgain_data() { testing::addMouseAndTouch(); }
    void aMoveIsOpenedAndDraggedAgain()
    {
        QFETCH(Device, device);
        Driver app(device, {360, 640});
        const std::vector<Decision> decisions = review(app, randomMove);
        const QList<int> stored = app.storedScores("connect", "endless");

        QVERIFY(app.tap("Show every move") && app.tap(awaited(app, "A bar for each move")));
        QVERIFY(isInView(app, "Next move"));
        QVERIFY(app.tap("Try this position"));
        QVERIFY(isInView(app, "Show me") && isInView(app, "Practice board"));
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

        drag(app, coach::bestMove(decisions.at(4).board, {}).finish());
        QVERIFY(!awaited(app, "You found it!").isEmpty());
        QCOMPARE(app.storedScores("connect", "endless"), stored);
    }

    void theKeyboardOpensAndRetriesAMove()
    {
        Driver app;
        const std::vector<Decision> decisions = review(app, randomMove);
        const auto tabTo = [&app](const QString& name) {
            for (int tabs = 0; tabs < 20 && app.window()->activeFocusItem() != app.find(name); ++tabs) {
                app.key(Qt::Key_Tab);
            }
            app.key(Qt::Key_Space);
        };
        tabTo("Show every move");
        app.key(Qt::Key_End);
        QVERIFY(!app.names().filter("Move 9: ").isEmpty());
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Right);
        QVERIFY(!app.names().filter("Move 2: ").isEmpty());
        tabTo("Try this position");
        QVERIFY(isInView(app, "Practice board"));

        const Path path = coach::bestMove(decisions.at(1).board, {}).finish();
        for (int step = 0; step < rowOf(path.front()) + columnOf(path.front()); ++step) {
            app.key(step < rowOf(path.front()) ? Qt::Key_Down : Qt::Key_Right);
        }
        app.key(Qt::Key_Space);
        constexpr std::array Arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        for (std::size_t link = 1; link < path.size(); ++link) {
            app.key(Arrows[static_cast<int>(directionBetween(path[link - 1], path[link]).value())]);
        }
        app.key(Qt::Key_Space);
        QVERIFY(!awaited(app, "You found it!").isEmpty());
        QCOMPARE(app.window()->activeFocusItem(), app.find("All moves"));
    }
};

GUI_SUITE(TeacherJourneyTest)
#include "TeacherJourneyTest.moc"
