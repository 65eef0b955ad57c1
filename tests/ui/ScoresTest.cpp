#include "support/Play.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

void store(Driver& app, const QList<StoredRound>& rounds)
{
    app.arcade().scores().write(
        &app.arcade(),
        [=](ScoreStore& store) {
            for (const StoredRound& round : rounds) {
                RoundKeeper(store).finish(round);
            }
            return true;
        },
        [](bool) {});
    app.settle();
}

QList<StoredRound> roundsOf(const Table& table, const QList<int>& scores, const QString& device = {})
{
    QList<StoredRound> rounds;
    for (const int score : scores) {
        rounds.append(makeRound(table, score, static_cast<int>(rounds.size())));
        rounds.last().device = device;
        rounds.last().elapsed = 60'000;
    }
    return rounds;
}

void showTable(Driver& app, const Table& table)
{
    app.arcade().show(Route::Table, table.mode, app.arcade().catalog()->find(table.game));
}

/// The first accessible name that starts so.
QString named(Driver& app, const QString& start)
{
    return app.names()
        .filter(QRegularExpression('^' + QRegularExpression::escape(start)))
        .value(0, "nothing");
}

void type(Driver& app, const QString& text)
{
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, app.window(), Qt::Key(letter.toUpper().unicode()), QString(letter),
                            {});
    }
}

bool addPlayer(Driver& app, const QString& name)
{
    const bool found = app.tap("Name");
    app.key(Qt::Key_A, Qt::ControlModifier);
    type(app, name);
    return found && app.tap("Add");
}

} // namespace

/// Looking back on scores, and the players whom they belong to.
class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void totalsAndChartsAreInWordsToo()
    {
        Driver app;
        store(app, roundsOf(Points, {10, 20, 30, 40, 100}));
        showTable(app, Points);
        for (const char* name : {"Best 100", "Mean 40", "Median 30", "5 rounds in 5 min",
                                 "Spread of scores. The middle half lies between 20 and 40."}) {
            QVERIFY2(app.find(name), name);
        }
        QVERIFY(named(app, "Progress chart. Improving").endsWith("5 personal bests."));
    }

    void aChartIsReadByPointerAndKeyboard_data()
    {
        QTest::addColumn<Device>("device");
        QTest::newRow("mouse") << Device::Mouse;
        QTest::newRow("touch") << Device::Touch;
    }
    void aChartIsReadByPointerAndKeyboard()
    {
        QFETCH(Device, device);
        Driver app(device);
        store(app, roundsOf(Points, {10, 50, 30, 20, 40}));
        showTable(app, Points);
        const QString name = named(app, "Progress chart");
        QQuickItem* chart = app.find(name);
        QVERIFY(chart);
        const auto reading = [&] { return chart->property("reading").toString(); };
        QVERIFY(reading().startsWith("40 · "));
        QVERIFY(app.tap(name));
        QVERIFY(reading().startsWith("30 · "));
        chart->forceActiveFocus();
        app.key(Qt::Key_Left);
        QVERIFY(named(app, "50 · ").endsWith("Personal best"));
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Left);
        QVERIFY(reading().startsWith("10 · "));
    }

    void devicesAreComparedApart()
    {
        Driver app;
        store(app, roundsOf(Times, {300, 250, 200}, "mouse") + roundsOf(Times, {400}, "touch"));
        showTable(app, Times);
        QVERIFY(app.find("Progress chart. Improving, from about 300 ms to 200 ms. 3 personal bests."));
        QVERIFY(app.tap("Touch"));
        QVERIFY(app.find("Best 400 ms"));
        QVERIFY(app.find("4 rounds in 4 min"));
    }

    void theHistoryIsOneLazyListAndKeepsItsPlace()
    {
        Driver app(Device::Mouse, {360, 640});
        QList<int> scores(1000);
        std::iota(scores.begin(), scores.end(), 1);
        QList<StoredRound> rounds = roundsOf(Points, scores);
        rounds.first().ranked = rounds.last().ranked = false;
        rounds.first().assisted = true;
        store(app, rounds);
        showTable(app, Points);
        QVERIFY(app.tap("History"));
        QTRY_VERIFY(app.find(named(app, QLocale().toString(1000) + ", Unranked")));
        QCOMPARE_LT(app.names().size(), 100);

        const QQuickItem* bar = app.find("Scroll bar");
        const QPoint handle = bar->mapToScene({bar->width() / 2, 10}).toPoint();
        QTest::mousePress(app.window(), Qt::LeftButton, {}, handle);
        QTest::mouseMove(app.window(), QPoint(handle.x(), 639));
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, QPoint(handle.x(), 639));
        QTRY_VERIFY(app.find(named(app, "1, With help")));
        QVERIFY(app.tap(named(app, "1, With help")));
        QVERIFY(app.find("Score 1") && app.tap("Back"));
        QVERIFY(app.find(named(app, "1, With help"))->hasActiveFocus());

        QVERIFY(app.tap(named(app, "1, With help")) && app.tap("Delete"));
        QTRY_VERIFY(app.find(named(app, "2, ")) && !app.find(named(app, "1, With help")));
    }

    void theResultsChartTheRoundsThatLedUpToThem()
    {
        Driver app;
        const QList<StoredRound> rounds = roundsOf(Points, QList<int>(40, 7));
        store(app, rounds);
        app.arcade().show(Route::Result, rounds[35].uid);
        QVERIFY(app.find("Last 30 rounds"));
        QVERIFY(app.find("Steady at about 7."));
        app.arcade().show(Route::Result, rounds[1].uid);
        QVERIFY(app.find("Last 2 rounds"));
    }

    void theLauncherFollowsThePlayerAndTheTopTenIsShared()
    {
        Driver app;
        app.open("connect", "moves");
        const QString best = QString("Best %1").arg(playToTheEnd(app));
        QVERIFY(app.tap("Back"));
        QVERIFY(openPlayers(app));
        QVERIFY(addPlayer(app, "Guest"));
        app.restart();
        QVERIFY(app.find("Player: Guest"));
        QVERIFY(!app.find(best));
        showTable(app, Points);
        QVERIFY(named(app, "1, ").contains(", Player, "));
        QVERIFY(app.find("0 rounds in 0 s"));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.tap("Player: Guest"));
        QVERIFY(app.tap("Player, 1 round"));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find(best));
    }

    void namesStayTextAndPressNoShortcut()
    {
        Driver app;
        QVERIFY(openPlayers(app));
        for (const QString name : {"rm", "=1+1", "<b>x</b>", "'); --", "둘째", "%1 %n"}) {
            QVERIFY(addPlayer(app, name));
            QVERIFY2(app.find(name + ", Playing · 0 rounds"), qPrintable(name));
            QVERIFY(!app.arcade().settings()->muted());
        }
    }

    void aRefusedNameSaysWhy()
    {
        Driver app;
        QVERIFY(openPlayers(app));
        QVERIFY(addPlayer(app, " "));
        QVERIFY(app.find("Type a name first."));
        QVERIFY(addPlayer(app, "Guest"));
        QVERIFY(app.tap("Rename Guest"));
        type(app, "Player");
        app.key(Qt::Key_Return);
        QVERIFY(app.find("There is already a player called Player."));
        type(app, " 2");
        app.key(Qt::Key_Return);
        QVERIFY(app.find("Player 2, Playing · 0 rounds"));
    }

    void removingAsksFirst()
    {
        Driver app;
        store(app, roundsOf(Points, {1, 2}));
        QVERIFY(openPlayers(app));
        QVERIFY(!app.find("Remove Player"));
        QVERIFY(addPlayer(app, "Guest"));
        QVERIFY(app.tap("Player, 2 rounds"));
        QVERIFY(app.tap("Remove Player"));
        QVERIFY(app.find("Remove Player and their 2 rounds? This cannot be undone."));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.storedScores("connect", "moves").size(), 2);
        QVERIFY(app.tap("Remove Player"));
        QVERIFY(app.tap("Remove"));
        QVERIFY(app.find("Guest, Playing · 0 rounds"));
        QCOMPARE(app.storedScores("connect", "moves").size(), 0);
    }
};

GUI_SUITE(ScoresTest)
#include "ScoresTest.moc"
