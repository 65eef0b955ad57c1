#include "Players.h"
#include "RecordBytes.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// Single cases of what RoundLifeTest checks at random.
class RoundKeeperTest : public QObject {
    Q_OBJECT

    /// A state of one round, with a move each second.
    static StoredRound after(const std::vector<int>& moves, int score, const QString& challenge = {})
    {
        RoundRecord record{.game = "connect", .mode = "moves"};
        for (const int move : moves) {
            record.elapsed += 1000;
            record.commands.push_back({record.elapsed, {.verb = move}});
        }
        StoredRound round = makeRound(Points, score);
        round.uid = "one";
        round.challenge = challenge;
        round.record = toBytes(record);
        return round;
    }

    static Imported trade(StoreRig& from, StoreRig& to)
    {
        const Backup backup = from.use(Backup::of);
        return to.use([&](ScoreStore& store) {
            return RoundKeeper(store).import(backup, {Points, Times}).finish();
        });
    }

private slots:
    void aRecordThatGoesOnReplacesItsStartAndNeverTheReverse()
    {
        StoreRig rig;
        for (const StoredRound& round : {after({1}, 2), after({1, 2, 3}, 9), after({1, 2}, 5)}) {
            rig.add(round);
        }
        QCOMPARE(scoresOf(rig.everyRound(Points)), QList{9});
    }

    void aLongerRecordWithALowerScoreReplacesNothing()
    {
        StoreRig rig;
        rig.add(after({1}, 10));
        rig.add(after({1, 2}, 4));
        QCOMPARE(scoresOf(rig.everyRound(Points)), QList({10, 4}));
    }

    void twoContinuationsSurviveBeingTradedInEitherOrder()
    {
        for (const bool betterFirst : {true, false}) {
            StoreRig first;
            StoreRig second;
            (betterFirst ? first : second).add(after({1, 2}, 10));
            (betterFirst ? second : first).add(after({1, 3, 3}, 4));
            QCOMPARE(trade(first, second).rounds, 1);
            QCOMPARE(trade(second, first).rounds, 1);
            QVERIFY(trade(first, second) == Imported() && trade(second, first) == Imported());

            StoreRig& ahead = betterFirst ? first : second;
            StoreRig& behind = betterFirst ? second : first;
            behind.add(after({1, 3, 3, 3}, 6));
            QCOMPARE(trade(behind, ahead).updatedRounds, 1);
            // Each store ranks its own play of the round, and lists the other after it.
            QCOMPARE(scoresOf(ahead.everyRound(Points)), QList({10, 6}));
            QCOMPARE(scoresOf(behind.everyRound(Points)), QList({6, 10}));
        }
    }

    void anAttemptThatWasGivenUpStaysSoInAnotherWindowAndAfterAnImport()
    {
        StoreRig rig;
        const KeptRound attempt{.uid = "one",
                                .game = "connect",
                                .mode = "moves",
                                .challenge = "2030-01-01",
                                .keptAt = utcTime(0),
                                .record = after({1}, 2).record};
        QVERIFY(rig.use([&](ScoreStore& store) {
            RoundKeeper keeper(store);
            keeper.begin(attempt, RoundKeeper::Intent::Attempt);
            const Backup earlier = Backup::of(store);
            keeper.drop(attempt);
            keeper.import(earlier, {Points}).finish();
            const bool cameBackRanked = keeper.findKept("one").value().ranked;
            keeper.drop(attempt);
            return !cameBackRanked &&
                   !keeper.finish(after({1, 2}, 5, attempt.challenge), {.resumable = true}).round.ranked;
        }));
    }

    void anImportRanksOnePlayOfARound()
    {
        StoreRig here;
        StoreRig there;
        here.add(after({1, 2}, 4));
        there.add(after({1, 3}, 10));
        QCOMPARE(trade(there, here).secondAttempts, 1);
        QCOMPARE(scoresOf(here.use([](ScoreStore& store) { return store.top(Points, 10); })), QList{4});
    }

    void anImportKnowsWhichWayAModeRanks()
    {
        StoreRig here;
        StoreRig there;
        const auto timed = [](StoredRound round) {
            round.game = Times.game;
            round.mode = Times.mode;
            return round;
        };
        here.add(timed(after({1}, 300)));
        there.add(timed(after({1, 2}, 250)));
        QCOMPARE(trade(here, there).rounds, 0);
        QCOMPARE(trade(there, here).updatedRounds, 1);
        QCOMPARE(scoresOf(here.everyRound(Times)), QList{250});
    }

    void aRemovedPlayersRoundsComeBackForNobodyButAnUnknownPlayersDo()
    {
        StoreRig rig;
        StoredRound removed = makeRound(Points, 5);
        StoredRound unknown = makeRound(Points, 7);
        removed.player = 2;
        unknown.player = 3;
        rig.use([&](ScoreStore& store) {
            Players(store).add("Guest");
            Players(store).remove(2);
            RoundKeeper(store).restore({.rounds = {removed, unknown}}, {Points});
            return true;
        });
        QCOMPARE(scoresOf(rig.everyRound(Points)), QList{7});
    }

    void aSecondDailyAttemptFromElsewhereComesInUnranked()
    {
        StoreRig here;
        StoreRig there;
        here.add(after({1}, 5, "2030-01-01"));
        there.add(after({2}, 8, "2030-01-01"));
        QCOMPARE(trade(there, here).secondAttempts, 1);
        QCOMPARE(scoresOf(here.use([](ScoreStore& store) { return store.top(Points, 10); })), QList{5});
        QCOMPARE(scoresOf(here.everyRound(Points)), QList({5, 8}));
    }
};

CORE_SUITE(RoundKeeperTest)
#include "RoundKeeperTest.moc"
