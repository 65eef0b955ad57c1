#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

class ScoreStoreTest : public QObject {
    Q_OBJECT

    static QList<StoredRound> top(StoreRig& rig, const Table& table)
    {
        return rig.use([&](ScoreStore& store) { return store.top(table, 10); });
    }

private slots:
    void aRoundComesBackWhole()
    {
        StoreRig rig;
        StoredRound round = makeRound(Points, 148, 5);
        round.elapsed = 61'234;
        round.record = QByteArray("\0\1\xFF", 3);
        QVERIFY(rig.add(round));
        const StoredRound read = top(rig, Points).first();
        QCOMPARE(read.uid, round.uid);
        QCOMPARE(read.playerName, "Player");
        QCOMPARE(read.playedAt, round.playedAt);
        QCOMPARE(read.elapsed, 61'234);
        QCOMPARE(read.record, round.record);
    }

    void savingTwiceAddsOnce()
    {
        StoreRig rig;
        const StoredRound round = makeRound(Points, 1);
        QVERIFY(rig.add(round));
        QVERIFY(!rig.add(round));
        QCOMPARE(top(rig, Points).size(), 1);
    }

    void aSlowerReactionNeverOutranksAFasterOne()
    {
        StoreRig rig;
        for (const int score : {250, 1000, 199, 301}) {
            rig.add(makeRound(Times, score));
            rig.add(makeRound(Points, score));
        }
        QCOMPARE(scoresOf(top(rig, Times)), QList({199, 250, 301, 1000}));
        QCOMPARE(scoresOf(top(rig, Points)), QList({1000, 301, 250, 199}));
    }

    void equalScoresRankByWhoCameFirst()
    {
        StoreRig rig;
        const StoredRound later = makeRound(Points, 50, 9);
        const StoredRound earlier = makeRound(Points, 50, 3);
        rig.add(later);
        rig.add(earlier);
        QCOMPARE(top(rig, Points).first().uid, earlier.uid);
        QCOMPARE(rig.use([&](ScoreStore& store) { return store.standing(Points, earlier); }).rank, 1);
        QCOMPARE(rig.use([&](ScoreStore& store) { return store.standing(Points, later); }).rank, 2);
    }

    void standingCountsRankedRoundsOfTheTableOnly()
    {
        StoreRig rig;
        StoredRound unranked = makeRound(Times, 101);
        unranked.ranked = false;
        const StoredRound round = makeRound(Times, 240, 1);
        for (const StoredRound& each :
             {unranked, round, makeRound(Times, 230), makeRound(Times, 260),
              makeRound({"reaction", "series"}, 120), makeRound({"reaction", "single", 0}, 130)}) {
            rig.add(each);
        }
        const Standing standing = rig.use([&](ScoreStore& store) { return store.standing(Times, round); });
        QCOMPARE(standing.rank, 2);
        QCOMPARE(standing.count, 3);
        QCOMPARE(standing.previousBest, 230);
        QCOMPARE(scoresOf(rig.everyRound(Times)), QList({230, 240, 260, 101, 130}));
    }
};

CORE_SUITE(ScoreStoreTest)
#include "ScoreStoreTest.moc"
