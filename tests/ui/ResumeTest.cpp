#include "RecordBytes.h"
#include "options/PlayersPage.h"
#include "support/AwaitWork.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// Leaving a round, coming back to it, and the pace against the best one.
class ResumeTest : public QObject {
    Q_OBJECT

    static int score(const Driver& app) { return app.round().rules().outcome().score.value(); }

private slots:
    void allIsOnDiskWhenTheSystemMayStopTheProgram()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, 2000);
        app.arcade().settings()->setVolume(35);
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);

        // No event is handled from here on.
        QCOMPARE(Settings(app.dataFolder() + "/settings.ini").volume(), 35);
        QList<KeptRound> kept;
        StoreFile(app.dataFolder(), {}).read([&](ScoreStore& store) { kept = KeptRounds(store).of(1); });
        QCOMPARE(kept.size(), 1);
        QCOMPARE(kept.first().record, toBytes(app.round().record()));
    }

    void goingBackKeepsTheRound()
    {
        Driver app;
        app.open("connect", "timed");
        playFor(app, 20'000);
        const auto snapshot = app.round().rules().snapshot();
        QVERIFY(app.tap("Back"));
        QVERIFY(app.storedScores("connect", "timed").isEmpty());
        app.advance(100'000);

        QVERIFY(tapContinue(app));
        QCOMPARE(app.round().phase(), Round::Paused);
        QCOMPARE(app.round().rules().snapshot(), snapshot);
        QVERIFY(app.find("Time left 40"));
        QVERIFY(app.tap("Resume"));
        const int total = playToTheEnd(app);
        QVERIFY(app.tap("Back"));
        QVERIFY(continueButton(app).isEmpty());
        QCOMPARE(app.storedScores("connect", "timed"), QList{total});
    }

    void aContinuedEndlessRoundIsStoredOnce()
    {
        Driver app;
        app.open("falling", "classic");
        playFor(app, 8000);
        const int early = score(app);
        app.restart();
        QCOMPARE(app.storedScores("falling", "classic"), QList{early});
        QVERIFY(tapContinue(app) && app.tap("Resume"));
        const int total = playToTheEnd(app);
        QVERIFY(total > early);
        QVERIFY(app.find("New best"));
        QCOMPARE(app.storedScores("falling", "classic"), QList{total});
    }

    void theCardAndTheModeContinueAKeptRound()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, 8000);
        const auto snapshot = app.round().rules().snapshot();
        for (const char* name : {"Connect", "Play Connect", "Moves"}) {
            QVERIFY(app.tap("Back") && (app.tap(name) || tapMode(app, name)));
            QCOMPARE(app.round().rules().snapshot(), snapshot);
        }
    }

    void everyPlainPlayContinuesAKeptRound()
    {
        Driver app;
        Game* game = app.arcade().catalog()->find("connect");
        app.open("connect", "moves");
        playFor(app, 8000);
        const auto snapshot = app.round().rules().snapshot();
        QVERIFY(app.tap("Back"));
        app.arcade().show(Route::Table, "moves", game);
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.round().rules().snapshot(), snapshot);
        app.restartIn("connect", "moves");
        QCOMPARE(app.round().rules().snapshot(), snapshot);
    }

    void everyKeptRoundCanBeReachedAndDiscarded()
    {
        Driver app;
        for (const char* mode : {"moves", "moves", "timed"}) {
            app.open("connect", mode);
            playFor(app, 8000);
            QVERIFY(app.tap("Back"));
        }
        QVERIFY(app.find(continueButton(app))->property("text").toString().contains("Timed"));
        QVERIFY(tapMode(app, "Unfinished rounds"));
        QCOMPARE(app.names().count("Continue Connect, Moves"), 2);
        QVERIFY(app.tap("Discard Connect, Timed") && !app.find("Continue Connect, Timed"));
        QVERIFY(app.tap("Undo") && app.tap("Continue Connect, Timed") && app.find("Time left 52"));
    }

    void aRestartIsOnePressAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        QTest::newRow("kept") << "connect"
                              << "moves";
        QTest::newRow("never kept") << "reaction"
                                    << "vigilance";
    }
    void aRestartIsOnePressAndCanBeUndone()
    {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        Driver app;
        app.open(game, mode);
        playFor(app, 20'000);
        const int before = score(app);
        app.key(Qt::Key_R);
        app.key(Qt::Key_R);
        QVERIFY(app.round().isRunning() && !app.round().rules().outcome().score);
        QVERIFY(app.tap("Undo restart") && app.tap("Resume"));
        QCOMPARE(score(app), before);
        playToTheEnd(app);
        QVERIFY(detailsShow(app, "Rank 1 of 1"));
    }

    void aRestartedRoundGoesOnceItsSuccessorHasPassedIt()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, 8000);
        const Seed restarted = app.round().record().seed;
        app.key(Qt::Key_R);
        playFor(app, 3000);
        QVERIFY(app.tap("Back") && tapMode(app, "Unfinished rounds"));
        QCOMPARE(app.names().count("Continue Connect, Moves"), 2);
        QVERIFY(app.tap("Discard Connect, Moves") && app.tap("Continue Connect, Moves"));
        QCOMPARE(app.round().record().seed, restarted);
        app.key(Qt::Key_R);
        playFor(app, 20'000);
        QVERIFY(app.tap("Back"));
        QCOMPARE(app.names().count("Continue Connect, Moves"), 1);
    }

    void aChosenSeedStaysUnrankedWhenContinued()
    {
        Driver app;
        app.arcade().setChosenSeed(5);
        QVERIFY(tapMode(app, "Moves"));
        playFor(app, 8000);
        app.restart();
        QVERIFY(tapContinue(app) && app.tap("Resume"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only a freshly dealt round counts."));
    }

    void aRoundUnderWayReachesTheDiskByItself()
    {
        Driver app;
        app.open("connect", "endless");
        playFor(app, 8000);
        QTRY_COMPARE_WITH_TIMEOUT(app.storedScores("connect", "endless"), QList{score(app)}, 60'000);
    }

    void aHintUnranksOnlyWhatFollows_data()
    {
        QTest::addColumn<bool>("leaves");
        QTest::newRow("in one sitting") << false;
        QTest::newRow("after continuing") << true;
    }
    void aHintUnranksOnlyWhatFollows()
    {
        QFETCH(bool, leaves);
        Driver app;
        app.open("connect", "endless");
        playFor(app, 8000);
        const int unaided = score(app);
        QVERIFY(!leaves || (app.tap("Back") && tapContinue(app) && app.tap("Resume")));
        QVERIFY(app.tap("Hint"));
        const auto stored = [&] {
            Database database(app.dataFolder() + "/scores.sqlite");
            ScoreStore store(database);
            return Backup::of(store);
        };
        // At once, or killing the program would undo the hint.
        QCOMPARE(stored().kept.value(0).record, toBytes(app.round().record()));

        const int total = playToTheEnd(app);
        const QList<StoredRound> rounds = stored().rounds;
        QCOMPARE(scoresOf(rounds), QList({unaided, total}));
        QVERIFY(rounds[0].ranked && !rounds[1].ranked);
    }

    void aReactionTestIsNotKeptAndSaysSo()
    {
        Driver app;
        app.open("reaction", "vigilance");
        playFor(app, 30'000);
        QVERIFY(app.tap("Back") && app.tap("Leave"));
        QVERIFY(app.find("Scores") && continueButton(app).isEmpty());
    }

    void aRoundThatEndsUnderALockIsSavedWhenItLifts()
    {
        Driver app;
        app.open("connect", "moves");
        std::optional<Database> lock(app.dataFolder() + "/scores.sqlite");
        lock->run("BEGIN IMMEDIATE");
        const int total = playToTheEnd(app);
        QVERIFY(app.find("Not saved yet.") && app.find("Play again"));
        QTRY_VERIFY_WITH_TIMEOUT(app.arcade().notices()->text().contains("another program"), 60'000);
        lock.reset();
        QTRY_VERIFY(detailsShow(app, "Rank 1 of 1"));
        QVERIFY(app.arcade().notices()->text().startsWith("Saving works again"));
        QVERIFY(app.tap("Dismiss") && !app.find("Dismiss"));
        QCOMPARE(app.storedScores("connect", "moves"), QList{total});
    }

    void continuingWaitsForTheLatestStateOfTheRound()
    {
        Driver app;
        app.open("connect", "moves");
        playFor(app, 8000);
        QVERIFY(app.tap("Back") && tapContinue(app) && app.tap("Resume"));
        std::optional<Database> lock(app.dataFolder() + "/scores.sqlite");
        lock->run("BEGIN IMMEDIATE");
        playFor(app, 8000);
        const int latest = score(app);
        QVERIFY(app.tap("Back") && tapContinue(app));
        lock.reset();
        QTRY_VERIFY(app.find("Resume"));
        QCOMPARE(score(app), latest);
    }

    void aRoundThatCannotBeContinuedStaysKept()
    {
        Driver app;
        const KeptRound newer{.uid = "newer",
                              .game = "connect",
                              .mode = "moves",
                              .keptAt = utcTime(0),
                              .record = toBytes({.game = "connect", .mode = "moves", .rulesVersion = 99})};
        app.arcade().scores().keep(Points, newer, {}, ScoreService::Urgency::Final);
        QVERIFY(tapContinue(app) && app.arcade().notices()->text().contains("newer version"));
        QVERIFY(hasUnfinishedRounds(app));
    }

    void quittingSavesAWaitingRoundThroughARepair()
    {
        Driver app;
        app.open("connect", "moves");
        const QString store = app.dataFolder() + "/scores.sqlite";
        QVERIFY(QFile::remove(store) && QDir().mkdir(store));
        const int total = playToTheEnd(app);
        QVERIFY(QDir().rmdir(store));
        app.restart();
        QCOMPARE(app.storedScores("connect", "moves"), QList{total});
    }

    void aVanishedDataFolderIsToldAndMakesNoFalseBest()
    {
        Driver app;
        app.open("falling", "classic");
        playFor(app, 30'000);
        playToTheEnd(app);
        QVERIFY(app.tap("Play again"));
        awaitWork([&] { return app.arcade().scores().isIdle(); }); // A backup may be writing there.
        QVERIFY(QDir(app.dataFolder()).removeRecursively());
        playToTheEnd(app);
        QVERIFY(!app.find("New best"));
        QVERIFY(app.arcade().notices()->text().contains("Earlier scores are gone"));
    }

    void deletingAnotherPlayersRoundAsksFirst()
    {
        Driver app;
        app.open("connect", "moves");
        const int total = playToTheEnd(app);
        const QString uid = qobject_cast<RoundPage*>(app.arcade().page())->result()->uid();
        app.arcade().back();
        app.arcade().show(Route::Players);
        qobject_cast<PlayersPage*>(app.arcade().page())->add("Guest");
        app.settle();
        app.arcade().show(Route::Result, uid);
        QVERIFY(app.tap("Delete"));
        QVERIFY(app.find(QString("This round belongs to Player. Delete their score of %1?").arg(total)));
        QVERIFY(app.tap("Cancel"));
        QCOMPARE(app.storedScores("connect", "moves"), QList{total});
        QVERIFY(app.tap("Delete"));
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_Space);
        QCOMPARE(app.storedScores("connect", "moves"), QList<int>());
    }

    void thePaceComparesMoveForMove()
    {
        Driver app;
        app.open("connect", "moves", 3);
        playFor(app, 8000);
        QVERIFY(app.names().filter("your best").isEmpty());
        playToTheEnd(app);
        const RoundRecord best = app.round().record();
        QVERIFY(app.tap("Back"));

        app.open("connect", "moves", 3);
        app.round().start();
        app.advance(500'000);
        for (const TimedCommand& move : std::span(best.commands).first(10)) {
            QVERIFY(app.round().submit(move.command));
            QVERIFY(app.find("Level with your best"));
        }
    }

    void thePaceComparesSecondForSecond()
    {
        Driver app;
        app.open("falling", "sprint");
        playFor(app, 20'000);
        const int afterTwentySeconds = score(app);
        playToTheEnd(app);
        QVERIFY(app.tap("Play again"));
        app.advance(Round::CountdownTime + 20'000);
        QVERIFY(app.find(QString("%1 behind your best").arg(afterTwentySeconds)));
    }
};

GUI_SUITE(ResumeTest)
#include "ResumeTest.moc"
