#include "Attempts.h"
#include "KeptRounds.h"
#include "Schema.h"
#include "support/Files.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

class StoreFileTest : public QObject {
    Q_OBJECT

private slots:
    void aNewStoreHasTheCurrentVersion()
    {
        StoreRig rig;
        rig.add(makeRound(Points, 1));
        QCOMPARE(Database(rig.path()).value("PRAGMA user_version"), schemaVersion());
        QVERIFY(rig.repairs.isEmpty());
    }

    void theSampleOfVersion1OpensWhole()
    {
        StoreRig rig;
        writeFile(rig.path(), readFile(QFINDTESTDATA("../../fixtures/store-1.sqlite")));
        const QList<StoredRound> rounds = rig.everyRound(Points);
        QCOMPARE(scoresOf(rounds), QList({148, 120, 90}));
        QCOMPARE(rounds[0].uid, "00000000-0000-4000-8000-000000000001");
        QCOMPARE(rounds[0].playedAt, makeRound(Points, 0, 1).playedAt);
        QCOMPARE(rounds[0].elapsed, 1500);
        QCOMPARE(rounds[0].record.toHex(), "019024150000000586ad2be8ed3e80");
        QVERIFY(rounds[2].assisted && !rounds[2].ranked);
        QCOMPARE(rounds[1].challenge, "2030-01-01");
        const StoredRound reaction = rig.everyRound(Times).value(0);
        QCOMPARE(reaction.playerName, "둘째");
        QCOMPARE(reaction.device, "keyboard");
        QVERIFY(rig.use([](ScoreStore& store) { return !KeptRounds(store).of(2).isEmpty(); }));
        QVERIFY(
            rig.use([](ScoreStore& store) { return Attempts(store, 2).hasBegun("2030-01-01", "falling"); }));
        QVERIFY(rig.add(makeRound(Points, 1)));
        QVERIFY(rig.repairs.isEmpty());
    }

    void damagedFilesAreSetAsideAndNeverOverwritten()
    {
        StoreRig rig;
        const QList<QByteArray> junk = {QByteArray(3000, 'a'), QByteArray(3000, 'b')};
        for (const QByteArray& content : junk) {
            writeFile(rig.path(), content);
            QVERIFY(rig.add(makeRound(Points, 7)));
        }
        QList<QByteArray> kept;
        for (const QFileInfo& file : QDir(rig.folder.path()).entryInfoList({"*.damaged-*"})) {
            kept.append(readFile(file.filePath()));
            QVERIFY(!rig.repairs.filter(file.fileName()).isEmpty());
        }
        QCOMPARE(kept, junk);
    }

    void anotherProgramsDatabaseIsSetAside()
    {
        StoreRig rig;
        Database(rig.path()).run("CREATE TABLE recipes (name)");
        QVERIFY(rig.add(makeRound(Points, 7)));
        QCOMPARE(rig.repairs.size(), 1);
    }

    void aNewerStoreIsLeftUntouched()
    {
        StoreRig rig;
        rig.add(makeRound(Points, 7));
        Database(rig.path()).run(QString("PRAGMA user_version = %1").arg(schemaVersion() + 1));
        const QByteArray before = readFile(rig.path());
        QVERIFY_THROWS_EXCEPTION(StoreError, rig.add(makeRound(Points, 8)));
        QCOMPARE(readFile(rig.path()), before);
        QVERIFY(rig.repairs.isEmpty());
    }
};

CORE_SUITE(StoreFileTest)
#include "StoreFileTest.moc"
