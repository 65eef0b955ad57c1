#include "support/Play.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// What one window does to a round that another has open.
class TwoWindowsTest : public QObject {
    Q_OBJECT

    static QList<StoredRound> stored(const Driver& app)
    {
        Database database(app.dataFolder() + "/scores.sqlite");
        ScoreStore store(database);
        return Backup::of(store).rounds;
    }

private slots:
    void aRemovedPlayersRoundGoesToNobodyElse_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("limited") << "moves";
        QTest::newRow("endless") << "endless";
    }

    void aRemovedPlayersRoundGoesToNobodyElse()
    {
        QFETCH(const QString, mode);
        Driver first;
        switchToNewPlayer(first, "Guest");
        first.open("connect", mode);
        playFor(first, 5000);
        {
            Driver second(first.dataFolder());
            second.arcade().show(Route::Players);
            auto* players = qobject_cast<PlayersPage*>(second.arcade().page());
            players->askToRemove(2);
            players->remove();
            second.settle();
        }
        first.setActive(true);
        QVERIFY(!first.names().filter(", not stored").isEmpty() && first.tap("Resume"));
        playToTheEnd(first);
        QVERIFY(first.find("Not stored: its player was removed in another window.") &&
                stored(first).isEmpty());

        QVERIFY(first.tap("Play again"));
        playToTheEnd(first);
        QVERIFY(detailsShow(first, "Rank 1 of 1"));
        QCOMPARE(stored(first).value(0).playerName, "Player");
    }

    void aKeptRoundThatIsFinishedTwiceIsRankedOnce_data() { aRemovedPlayersRoundGoesToNobodyElse_data(); }
    void aKeptRoundThatIsFinishedTwiceIsRankedOnce()
    {
        QFETCH(const QString, mode);
        Driver first;
        first.open("connect", mode);
        playFor(first, 5000);
        QVERIFY(first.tap("Back") && tapContinue(first));
        int firstToFinish = 0;
        {
            Driver second(first.dataFolder());
            QVERIFY(tapContinue(second) && second.tap("Resume"));
            second.advance(3000);
            firstToFinish = playToTheEnd(second);
            QVERIFY(detailsShow(second, "Rank 1 of 1"));
        }
        first.setActive(true);
        QVERIFY(!first.names().filter(", unranked").isEmpty() && first.tap("Resume"));
        playToTheEnd(first);
        QVERIFY(first.find("Unranked: this round was already continued elsewhere."));
        const QList<StoredRound> rounds = stored(first);
        QCOMPARE(rounds.size(), 2);
        QVERIFY(rounds[0].ranked && rounds[0].score == firstToFinish && !rounds[1].ranked);
    }

    void practisingAReactionDailyCostsTheAttemptThatWaitsElsewhere_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("result");
        QTest::newRow("agreed") << "Practise"
                                << "Unranked: only the day's first attempt counts.";
        QTest::newRow("cancelled") << "Cancel"
                                   << "Rank 1 of 1";
    }

    void practisingAReactionDailyCostsTheAttemptThatWaitsElsewhere()
    {
        QFETCH(const QString, answer);
        QFETCH(const QString, result);
        Driver first;
        QVERIFY(first.tap("Today's challenge") && first.tap("Play Reaction") && first.tap("Start Game"));
        {
            Driver second(first.dataFolder());
            QVERIFY(second.tap("Today's challenge") && second.tap("Practise Reaction") &&
                    second.tap("Start Game"));
            QVERIFY(second.round().phase() == Round::Ready && second.tap(answer));
        }
        first.setActive(true);
        QVERIFY(first.tap("Resume"));
        playToTheEnd(first);
        QVERIFY(detailsShow(first, result));
    }
};

GUI_SUITE(TwoWindowsTest)
#include "TwoWindowsTest.moc"
