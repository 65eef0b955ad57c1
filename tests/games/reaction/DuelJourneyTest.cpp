#include "DuelModel.h"
#include "ReactionPlugin.h"
#include "support/Driver.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;
using testing::Driver;

class DuelJourneyTest : public QObject {
    Q_OBJECT

    static constexpr QPointF Near{450, 500};
    static constexpr QPointF Far{150, 100};

    static const DuelRules& duel(const Round& round) { return static_cast<const DuelRules&>(round.rules()); }

    static void waitPastGreen(Driver& app, Millis time)
    {
        app.advance(duel(app.round()).greenDueAt() - app.round().rules().now());
        app.advance(time);
    }

private slots:
    void twoKeysPlayADuelAndARematch()
    {
        Driver app;
        app.open("reaction", "duel");
        app.key(Qt::Key_Space);
        for (const bool blueWins : {true, false, true, true, false, true, true}) {
            waitPastGreen(app, 231);
            QVERIFY(app.heard().contains("Green"));
            app.key(blueWins ? Qt::Key_A : Qt::Key_L);
            app.advance(40);
            app.key(blueWins ? Qt::Key_L : Qt::Key_A);
            QVERIFY(app.find(blueWins ? "Blue: 231 ms" : "Red: 231 ms"));
            QVERIFY(app.find(blueWins ? "Red: 271 ms" : "Blue: 271 ms"));
        }
        app.settle();
        const QStringList heard = app.heard();
        QVERIFY(heard.contains("Point to Blue. Blue: 231 ms. Red: 271 ms. Blue 5, Red 2"));
        QVERIFY(heard.contains("Blue wins 5–2"));
        QVERIFY(app.find("You win!") && app.find("Score 5–2") && app.find("Rematch"));
        app.key(Qt::Key_Space);
        QVERIFY(app.round().isRunning() && app.find("Score 0–0"));
    }

    void fingersFaceEachOtherAndBothCount()
    {
        Driver app(Device::Touch, {360, 640});
        app.open("reaction", "duel");
        QVERIFY(app.tap("Start Game"));
        waitPastGreen(app, 200);
        app.press(Far, 0);
        app.advance(10);
        app.press(Near, 1);
        QVERIFY(app.find("Red: 200 ms") && app.find("Blue: 210 ms"));
        app.release(Near, 1);
        app.release(Far, 0);

        app.key(Qt::Key_A);
        const auto isUpsideDown = [&app](const QString& name) {
            const QQuickItem* item = app.find(name);
            return item->mapToScene({0, 10}).y() < item->mapToScene({0, 0}).y();
        };
        QVERIFY(isUpsideDown("Red: 200 ms") && !isUpsideDown("Blue: 210 ms"));
    }

    void aDoubleClickOnTheButtonIsNoFalseStart()
    {
        Driver app;
        app.open("reaction", "duel");
        app.tap(QPointF(290, 300));
        app.advance(100);
        app.tap(QPointF(290, 300));
        app.advance(DuelRules::LeadIn);
        QVERIFY(app.round().isRunning() && app.find("Score 0–0"));
        app.tap(Far);
        QVERIFY(app.find("Blue: False start") && app.find("Score 0–1"));
    }

    void aPauseOnGreenReplaysThePoint()
    {
        Driver app;
        app.open("reaction", "duel");
        app.key(Qt::Key_Space);
        waitPastGreen(app, 50);
        QVERIFY(app.tap("Pause") && app.tap("Resume"));
        app.key(Qt::Key_L);
        QVERIFY(app.find("Score 0–0") && app.find("Get ready"));
        waitPastGreen(app, 300);
        app.key(Qt::Key_L);
        app.advance(DuelRules::AnswerTime);
        QVERIFY(app.find("Red: 300 ms") && app.find("Blue: No press") && app.find("Score 0–1"));
    }

    void aReplayShowsBothTimesAndTakesNoPress()
    {
        testing::ModelRig<ReactionPlugin, DuelModel> rig("duel");
        rig.round.reset(1, botFactory(rig.plugin, "duel", "steady")(1));
        rig.round.start();
        rig.advance(200'000);
        const DuelPoint first = duel(rig.round).points().front();
        const QString verdict = rig.model.verdict();
        QVERIFY(verdict.contains("wins 5–"));

        rig.round.watch(RoundRecord(rig.round.record()), first.endedAt);
        for (const int side : {0, 1}) {
            QCOMPARE(rig.model.sides()->rows()[side].reading,
                     QString("%1 ms").arg(first.timeOf(side).value()));
        }
        rig.round.resume();
        rig.advance(DuelRules::RestTime);
        rig.model.keyPress({.key = Qt::Key_A});
        rig.advance(200'000);
        QCOMPARE(rig.model.verdict(), verdict);
    }

    void pressesThatArriveTogetherGoByTheirTimestamps_data()
    {
        QTest::addColumn<bool>("trusted");
        QTest::addColumn<int>("gap");
        for (const int gap : {0, 3, 40}) {
            QTest::addRow("our clock, %d ms", gap) << true << gap;
            QTest::addRow("another clock, %d ms", gap) << false << gap;
        }
    }
    void pressesThatArriveTogetherGoByTheirTimestamps()
    {
        QFETCH(bool, trusted);
        QFETCH(int, gap);
        testing::ModelRig<ReactionPlugin, DuelModel> rig("duel");
        const auto stamp = [&] {
            return rig.time.now() / std::chrono::milliseconds(1) + (trusted ? 0 : 77'000);
        };
        rig.model.inputClock().observe(stamp());
        rig.model.inputClock().observe(stamp());
        rig.model.startDuel(false);
        rig.advance(duel(rig.round).greenDueAt());
        rig.model.onsetLatch()->stimulusSynchronized(60);
        rig.model.onsetLatch()->frameSwapped();
        rig.advance(301);
        const quint64 first = stamp() - 60;
        rig.model.keyPress({.key = Qt::Key_A, .isRepeat = true, .timestamp = first});
        rig.model.keyPress({.key = Qt::Key_N, .timestamp = first, .place = Qt::Key_L});
        rig.model.keyPress({.key = Qt::Key_Q, .timestamp = first + gap, .place = Qt::Key_A});
        const DuelPoint& point = duel(rig.round).points().back();
        QVERIFY(qAbs(point.timeOf(0).value() - point.timeOf(1).value() - gap) <= gap % 2);
        QCOMPARE(duel(rig.round).score(), gap > 0 ? 1 : 0);
    }
};

GUI_SUITE(DuelJourneyTest)
#include "DuelJourneyTest.moc"
