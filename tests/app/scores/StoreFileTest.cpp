#include "scores/Schema.h"
#include "support/Files.h"
#include "support/StoreRig.h"

#include <QTest>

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

QTEST_GUILESS_MAIN(StoreFileTest)
#include "StoreFileTest.moc"
