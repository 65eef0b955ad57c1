#include "RecordBytes.h"
#include "ShareCode.h"
#include "round/SideBySidePage.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QClipboard>

using namespace dotcade;
using namespace dotcade::testing;

class RaceTest : public QObject {
    Q_OBJECT

    static bool tapPartOf(Driver& app, const QString& words)
    {
        return app.tap(app.names().filter(words).value(0, words));
    }
    static bool shows(Driver& app, const QString& words) { return !app.names().filter(words).isEmpty(); }
    static PlayPage& page(Driver& app) { return *qobject_cast<PlayPage*>(app.arcade().page()); }
    static bool openRivals(Driver& app) { return tapMode(app, "Race") && app.tap("Moves"); }

private slots:
    void aBotIsRacedOnAFreshSeedAndRanked_data() { addMouseAndTouch(); }
    void aBotIsRacedOnAFreshSeedAndRanked()
    {
        QFETCH(Device, device);
        Driver app(device);
        QVERIFY(openRivals(app) && tapPartOf(app, "Rope"));
        const Seed seed = app.round().record().seed;
        const Game& game = *app.arcade().catalog()->find("connect");
        const int theirs = VerifiedRecord(game, toBytes(recordOfBot(game, "moves", "rope", seed)))
                               .rules()
                               .outcome()
                               .score.value();
        playFor(app, 10'000);
        QVERIFY(shows(app, "You are behind. Rope ") && shows(app, "A hint makes this round unranked"));
        const int mine = playToTheEnd(app);
        QVERIFY(shows(app, QString("Rope wins by %1").arg(theirs - mine)) &&
                page(app).result()->round().ranked);
        QVERIFY(shows(app, "on you in the") && app.tap("Details") && !shows(app, "Rank "));

        QVERIFY(app.tap("Side by side"));
        const auto* both = qobject_cast<SideBySidePage*>(app.arcade().page());
        both->leader()->seek(both->leader()->duration());
        app.settle();
        QCOMPARE(both->own()->round()->rules().outcome().score, mine);
        QCOMPARE(both->rivals()->round()->rules().outcome().score, theirs);
        QVERIFY(app.tap("Back") && app.tap("Rematch"));
        QVERIFY(app.round().record().seed != seed && page(app).race()->isOn());
    }

    void aWinLeadsToTheNextRivalAndStaysOnTheLadder()
    {
        Driver app;
        QVERIFY(openRivals(app) && app.find("Race Thread")->property("next").toBool() &&
                app.tap("Race Thread"));
        app.round().start();
        const std::unique_ptr<Bot> coach = createBot(page(app).game()->plugin(), "moves", "coach", 1);
        while (app.round().isRunning()) {
            app.round().submit(coach->takeTurn(app.round().rules()).value());
        }
        app.settle();
        app.advance(500);
        QVERIFY(shows(app, "You win by"));
        app.key(Qt::Key_Return);
        QCOMPARE(page(app).race()->rivalName(), "Ribbon");

        app.restart();
        QVERIFY(openRivals(app) && app.find("Race Thread")->property("beaten").toBool());
        QVERIFY(app.find("Race Ribbon")->property("next").toBool());

        const QTemporaryDir elsewhere;
        QCOMPARE(runDotcade(app.dataFolder(), {"export", elsewhere.filePath("all.json")}).status, 0);
        QVERIFY(runDotcade(elsewhere.path(), {"import", elsewhere.filePath("all.json")})
                    .out.contains("Added 1 beaten rival."));
        {
            Driver moved(elsewhere.path());
            QVERIFY(openRivals(moved) && moved.find("Race Ribbon")->property("next").toBool());
        }

        app.restart();
        switchToNewPlayer(app, "Second");
        QVERIFY(openRivals(app) && !app.find("Race Thread")->property("beaten").toBool());
    }

    void theBarSaysWhatIsLeftOnceTheRivalIsOut()
    {
        Driver app;
        Game& game = *app.arcade().catalog()->find("falling");
        app.arcade().rounds()->raceBot(game, "survival", "feather");
        app.settle();
        playFor(app, recordOfBot(game, "survival", "feather", app.round().record().seed).elapsed + 1000);
        QVERIFY(app.round().isRunning() && shows(app, "Feather ended at ") && shows(app, " ahead"));
    }

    void aCodeThatComesBackShowsWhoWon()
    {
        Driver app;
        app.open("connect", "moves", 42);
        const int mine = playToTheEnd(app);
        const Game& game = *page(app).game();
        for (const Seed seed : {42, 43}) {
            const QByteArray answer = toBytes(recordOfBot(game, "moves", "rope", seed));
            const int theirs = VerifiedRecord(game, answer).rules().outcome().score.value();
            app.arcade().rounds()->inbox().openLink("https://example.org/#" + ShareCode::write(answer));
            QCOMPARE(shows(app, QString("Your friend wins by %1").arg(theirs - mine)), seed == 42);
            QCOMPARE(shows(app, QString("You %1 · Your friend %2").arg(mine).arg(theirs)), seed == 42);
            QCOMPARE(shows(app, QString("Beat %1").arg(theirs)), seed != 42);
        }
    }

    void aRaceThatWasLeftKeepsItsRivalAndStaysUnranked()
    {
        Driver app;
        app.open("connect", "moves", 77);
        playToTheEnd(app);
        app.restart();
        QVERIFY(openRivals(app) && tapPartOf(app, "Your best"));
        QCOMPARE(app.round().record().seed, 77);
        playFor(app, 10'000);
        app.restart();
        QVERIFY(tapContinue(app) && app.tap("Resume") && shows(app, "Your earlier round"));
        playToTheEnd(app);
        QVERIFY(app.find("Unranked: only a freshly dealt round counts.") && app.tap("Rematch"));
        QCOMPARE(app.round().record().seed, 77);
        QVERIFY(page(app).subtitle().endsWith("unranked"));
        QVERIFY(app.find("This round is unranked") && !shows(app, "A hint makes"));
    }

    void aFriendsCodeIsAChallengeWithACodeToSendBack()
    {
        Driver app;
        app.open("connect", "moves", 42);
        const int score = playToTheEnd(app);
        QVERIFY(app.tap("Share") && app.tap("Copy code"));
        app.restart();
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.find("Share") && app.tap(QString("Beat %1").arg(score)));
        QVERIFY(shows(app, QString("Beat %1").arg(score)));
        QCOMPARE(playToTheEnd(app), score);
        QVERIFY(shows(app, "A tie") && !page(app).result()->round().ranked);
        QVERIFY(app.tap("Send it back") && app.find("Copy code"));
    }

    void playersPassTheDeviceAround()
    {
        Driver app;
        switchToNewPlayer(app, "Second");
        QVERIFY(openRivals(app) && app.tap("Pass it around") && app.tap("Start the match") &&
                app.find("Next up: Second"));
        QVERIFY(app.tap("I am ready"));
        const Seed seed = app.round().record().seed;
        playToTheEnd(app);
        const StoredRound first = page(app).result()->round();
        QVERIFY(app.tap("Done") && app.find("Next up: Player") && !app.find("Playfield"));
        QVERIFY(app.tap("I am ready"));
        QCOMPARE(app.round().record().seed, seed);
        playToTheEnd(app);
        const StoredRound second = page(app).result()->round();
        QVERIFY(first.player != second.player && first.ranked && !second.ranked);
        QVERIFY(app.tap("Done") && app.find("A tie") && app.find(QString("1, Second, %1").arg(first.score)));
        QVERIFY(app.tap("Rematch") && app.find("Next up: Player") && app.tap("I am ready"));
        QVERIFY(app.round().record().seed != seed);
    }

    void aTurnThatIsGivenUpComesLast()
    {
        Driver app;
        switchToNewPlayer(app, "Second");
        QVERIFY(openRivals(app) && app.tap("Pass it around") && app.tap("Start the match") &&
                app.tap("I am ready"));
        playFor(app, 5000);
        QVERIFY(app.tap("Back"));
        app.arcade().question()->answer(true);
        QVERIFY(app.tap("I am ready"));
        playToTheEnd(app);
        QVERIFY(app.tap("Done") && app.find("Player wins!") && app.find("2, Second, –"));
    }
};

GUI_SUITE(RaceTest)
#include "RaceTest.moc"
