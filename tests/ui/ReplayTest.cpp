#include "RecordBytes.h"
#include "round/ReplayPage.h"
#include "round/SideBySidePage.h"
#include "support/Files.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::testing;

/// What can be done with a round once it is stored.
class ReplayTest : public QObject {
    Q_OBJECT

    static RoundPage& page(const Driver& app) { return *qobject_cast<RoundPage*>(app.arcade().page()); }

    /// Leaves the launcher on screen.
    static StoredRound playOne(Driver& app, const QString& game, const QString& mode)
    {
        app.open(game, mode);
        playToTheEnd(app);
        StoredRound round = page(app).result()->round();
        app.arcade().back();
        return round;
    }

private slots:
    void aReplayPausesSeeksAndChangesSpeed()
    {
        Driver app;
        const StoredRound round = playOne(app, "falling", "sprint");
        app.arcade().show(Route::Result, round.uid);
        QVERIFY(app.tap("Replay"));
        app.advance(1000);
        QVERIFY(app.tap("Replay speed 1×") && app.tap("Replay speed 2×"));
        app.advance(1000);
        QVERIFY(app.find("0:05 / 1:00"));
        QVERIFY(app.tap("Replay speed 4×"));
        app.advance(2000);
        QVERIFY(app.tap("Pause"));
        app.advance(9000);
        QCOMPARE(app.round().rules().now(), 6000);
        QVERIFY(!app.find("Paused"));

        QVERIFY(app.tap("Position"));
        QVERIFY(app.find("0:30 / 1:00"));
        QVERIFY(app.tap("Play"));
        app.advance(60'000);
        QVERIFY(app.find(QString("Score %1").arg(round.score)));
        QVERIFY(app.tap("Play"));
        QVERIFY(app.find("0:00 / 1:00"));
        QCOMPARE(app.storedScores("falling", "sprint").size(), 1);
    }

    void aDragSeeksInTheBackgroundAndSkipsWhatItHasPassed()
    {
        Driver app;
        const RoundRecord record = toRecord(playOne(app, "falling", "sprint").record);
        Game& game = *app.arcade().catalog()->find("falling");
        showReplay(app, game, record);
        auto* replay = qobject_cast<ReplayPage*>(app.arcade().page());
        const QSignalSpy arrivals(&app.round(), &Round::rulesReplaced);
        for (int position = 1000; position <= 40'000; position += 1000) {
            replay->seek(position);
        }
        QCOMPARE(app.round().rules().now(), 0);
        QCOMPARE(replay->clock(), "0:40 / 1:00");
        app.settle();
        QCOMPARE(arrivals.size(), 2);
        QVERIFY(app.round().isRunning());

        Round watched(game.plugin(), "sprint", 0, app.time().source());
        watched.watch(record, 0);
        watched.resume();
        app.advance(5000);
        app.round().pause();
        app.time().advance(40'000);
        watched.sync();
        QCOMPARE(app.round().rules().snapshot(), watched.rules().snapshot());
        QCOMPARE(app.round().record(), watched.record());
    }

    void playingFromTheEndOverrulesASeekUnderWay()
    {
        Driver app;
        const RoundRecord record = toRecord(playOne(app, "falling", "sprint").record);
        showReplay(app, *app.arcade().catalog()->find("falling"), record);
        auto* replay = qobject_cast<ReplayPage*>(app.arcade().page());
        replay->toggle();
        replay->seek(replay->duration());
        replay->toggle();
        app.advance(1000);
        QVERIFY(app.find("0:01 / 1:00"));

        replay->seek(30'000);
        app.arcade().back();
        QVERIFY(app.find("Settings"));
    }

    void bothSidesOfARaceArriveTogether()
    {
        Driver app;
        Game& game = *app.arcade().catalog()->find("falling");
        showSideBySide(app, game, recordOfBot(game, "sprint", "leaf", 1),
                       recordOfBot(game, "sprint", "meteor", 1), "Meteor");
        const auto* both = qobject_cast<SideBySidePage*>(app.arcade().page());
        Round& own = *both->own()->round();
        Round& rivals = *both->rivals()->round();
        QList<Millis> rivalsTimes;
        connect(&own, &Round::rulesReplaced, this, [&] { rivalsTimes.append(rivals.rules().now()); });
        both->leader()->seek(20'000);
        both->leader()->seek(30'000);
        app.settle();
        QCOMPARE(rivalsTimes, QList<Millis>({20'000, 30'000}));
        app.advance(2000);
        QVERIFY(app.tap("Pause"));
        QCOMPARE(own.rules().now(), 32'000);
        QCOMPARE(rivals.rules().now(), 32'000);
    }

    void aRecordFromOlderRulesKeepsItsScore()
    {
        Driver app;
        StoredRound round = playOne(app, "connect", "moves");
        RoundRecord record = toRecord(round.record);
        record.rulesVersion = 0;
        round.record = toBytes(record);
        round.uid = "old";
        app.arcade().scores().write(
            this, [=](ScoreStore& store) { return RoundKeeper(store).finish(round).round; },
            [](const StoredRound&) {});
        app.arcade().show(Route::Result, "old");
        QVERIFY(app.find(QString("Score %1").arg(round.score)));
        QCOMPARE(app.names().filter("played under older rules").size(), 1);
        QVERIFY(!app.find("Replay"));
    }

    void deletingCanBeUndone()
    {
        Driver app;
        const StoredRound round = playOne(app, "connect", "moves");
        app.arcade().show(Route::Result, round.uid);
        QVERIFY(app.tap("Delete"));
        QVERIFY(app.storedScores("connect", "moves").isEmpty());
        QVERIFY(app.tap("Undo"));
        QCOMPARE(app.storedScores("connect", "moves"), QList{round.score});
        QVERIFY(app.find(QString("Best %1").arg(round.score)));
    }

    void theSameSeedIsUnranked()
    {
        Driver app;
        const StoredRound round = playOne(app, "connect", "moves");
        app.arcade().show(Route::Result, round.uid);
        QVERIFY(app.tap("Play it"));
        QCOMPARE(playToTheEnd(app), round.score);
        QVERIFY(app.find("Unranked: only a freshly dealt round counts."));
    }

    void trialsExportAlikeFromTheScreenAndTheCommandLine()
    {
        Driver app;
        app.open("reaction", "gonogo");
        playToTheEnd(app);
        QVERIFY(detailsShow(app, "Export"));
        const QString file = app.dataFolder() + "/trials.csv";
        page(app).exportTrials(QUrl::fromLocalFile(file));
        app.settle();
        const QByteArray csv = readFile(file);
        QVERIFY(csv.startsWith("\xEF\xBB\xBFround,played_at,player,mode,ranked,trial,"));
        QCOMPARE(csv.count("\r\n"), 21);
        QCOMPARE(runDotcade(app.dataFolder(), {"trials", "--mode", "gonogo"}).out, QString(csv.sliced(3)));
    }
};

GUI_SUITE(ReplayTest)
#include "ReplayTest.moc"
