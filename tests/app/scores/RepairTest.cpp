#include "Attempts.h"
#include "Damage.h"
#include "KeptRounds.h"
#include "Schema.h"
#include "Wins.h"
#include "support/Suite.h"

#include <QRandomGenerator>

using namespace dotcade;
using namespace dotcade::testing;

using Harm = std::function<void(const QString& path)>;

class RepairTest : public QObject {
    Q_OBJECT

    static Harm editing(const std::function<QByteArray(QByteArray)>& edit)
    {
        return [=](const QString& path) { writeFile(path, edit(readFile(path))); };
    }

    static Harm running(const QString& sql)
    {
        return [=](const QString& path) { Database(path).run(sql); };
    }

    static QByteArray junkFor(const QByteArray& bytes) { return {bytes.size() / 2, 'x'}; }

    static void makeNewer(const QString& path)
    {
        Database(path).run(QString("PRAGMA user_version = %1").arg(schemaVersion() + 1));
    }

    static QMap<QString, QByteArray> everyFile(const StoreRig& rig)
    {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file : QDir(rig.folder.path()).entryInfoList(QDir::Files)) {
            files[file.fileName()] = readFile(file.filePath());
        }
        return files;
    }

private slots:
    void damageAfterASessionLosesNothing_data()
    {
        QTest::addColumn<Harm>("harm");
        QTest::newRow("junk") << editing([](const QByteArray&) { return Junk; });
        QTest::newRow("no bytes") << editing([](const QByteArray&) { return QByteArray(); });
        QTest::newRow("one byte") << editing([](const QByteArray& all) { return all.left(1); });
        QTest::newRow("header only") << editing([](const QByteArray& all) { return all.left(100); });
        QTest::newRow("cut in half") << editing(
            [](const QByteArray& all) { return all.left(all.size() / 2); });
        QTest::newRow("zeros") << editing([](QByteArray all) { return all.fill(0); });
        QTest::newRow("first half overwritten")
            << editing([](const QByteArray& all) { return junkFor(all) + all.mid(all.size() / 2); });
        QTest::newRow("second half overwritten")
            << editing([](const QByteArray& all) { return all.left(all.size() / 2) + junkFor(all); });
        QTest::newRow("column's name overwritten")
            << editing([](QByteArray all) { return all.replace("assisted INT", "assixted INT"); });
        QTest::newRow("table missing") << running("DROP TABLE rounds");
        QTest::newRow("side table missing") << running("DROP TABLE kept_rounds");
        QTest::newRow("column missing") << running("ALTER TABLE rounds RENAME COLUMN device TO other");
        QTest::newRow("players missing") << running("DELETE FROM players");
        QTest::newRow("version missing") << running("PRAGMA user_version = 0");
    }

    void damageAfterASessionLosesNothing()
    {
        QFETCH(Harm, harm);
        StoreRig rig;
        const QStringList uids = addRounds(rig, 300);
        harm(rig.path());
        const QByteArray damaged = readFile(rig.path());

        QCOMPARE(storedUids(rig), uids);
        QCOMPARE(filesSetAside(rig).size(), 1);
        QCOMPARE(readFile(filesSetAside(rig).first().filePath()), damaged);
        QVERIFY(rig.add(makeRound(Points, 1)));
        QCOMPARE(rig.repairs.size(), 1);
        QVERIFY2(rig.repairs.first().contains("300 round(s) came back from the backup"),
                 qPrintable(rig.repairs.first()));
    }

    void aMissingStoreIsRestored()
    {
        StoreRig rig;
        const QStringList uids = addRounds(rig, 3);
        QVERIFY(QFile::remove(rig.path()));
        QCOMPARE(storedUids(rig), uids);
        QCOMPARE(rig.repairs.filter("was missing").size(), 1);
    }

    void roundsNewerThanTheBackupAreSalvagedAroundTheDamage()
    {
        StoreRig rig;
        QStringList uids = addRounds(rig, 600);
        uids += addRoundsWithoutBackup(rig, 40);
        spoilPageWith(rig.path(), QByteArray(200, 'r'));
        QCOMPARE(storedUids(rig), sorted(uids));
        QCOMPARE(rig.repairs.filter("40 round(s) came back from the damaged file").size(), 1);
    }

    void playersKeptRoundsAttemptsAndWinsAreSalvagedToo()
    {
        StoreRig rig;
        addRounds(rig, 100);
        StoredRound round = makeRound(Times, 200);
        round.player = 2;
        {
            Database database(rig.path());
            ScoreStore store(database);
            database.run("INSERT INTO players (name) VALUES ('둘째')");
            RoundKeeper(store).finish(round);
            RoundKeeper(store).keep(
                {.uid = "kept", .player = 2, .game = "connect", .keptAt = round.playedAt, .record = "k"});
            RoundKeeper(store).begin({.player = 2, .game = "connect", .challenge = "2030-01-01"},
                                     RoundKeeper::Intent::Attempt);
            Wins(store).add({.player = 2, .game = "connect", .mode = "moves", .rival = "rope"});
        }
        spoilPageWith(rig.path(), QByteArray(200, 'r'));
        QCOMPARE(rig.everyRound(Times).value(0).playerName, "둘째");
        QVERIFY(rig.use([](ScoreStore& store) { return !KeptRounds(store).of(2).isEmpty(); }));
        QVERIFY(
            rig.use([](ScoreStore& store) { return Attempts(store, 2).hasBegun("2030-01-01", "connect"); }));
        QCOMPARE(rig.use([](ScoreStore& store) { return Wins(store).beatenIn("connect", "moves", 2); }),
                 QStringList{"rope"});
        QCOMPARE(rig.repairs.size(), 1);
    }

    void withoutABackupACutFileGivesWhatIsLeft()
    {
        StoreRig rig;
        addRounds(rig, 0);
        QVERIFY(QFile::remove(rig.path() + ".backup-1"));
        const qint64 emptySize = QFileInfo(rig.path()).size();
        addRoundsWithoutBackup(rig, 600);
        QVERIFY(QFile::resize(rig.path(), (emptySize + QFileInfo(rig.path()).size()) / 2 / 4096 * 4096));
        const qsizetype left = storedUids(rig).size();
        QVERIFY2(left > 200 && left < 600, qPrintable(QString::number(left)));
        QCOMPARE(rig.repairs.filter("no usable backup").size(), 1);
    }

    void randomOverwritesNeverLoseABackedUpRound()
    {
        StoreRig original;
        const QStringList uids = addRounds(original, 200);
        QRandomGenerator random(5);
        for (int trial = 0; trial < 25; ++trial) {
            StoreRig rig;
            QVERIFY(QFile::copy(original.path() + ".backup-1", rig.path() + ".backup-1"));
            QByteArray bytes = readFile(original.path());
            // Longer than a page, so that it always hits structure, and clear of the version number.
            const int start = random.bounded(100, static_cast<int>(bytes.size()) - 5000);
            const int end = random.bounded(start + 5000, static_cast<int>(bytes.size()) + 1);
            std::generate(bytes.begin() + start, bytes.begin() + end,
                          [&] { return static_cast<char>(random.generate()); });
            writeFile(rig.path(), bytes);
            QCOMPARE(storedUids(rig), uids);
        }
    }

    void aDamagedBackupFallsBackToTheOlderOne()
    {
        StoreRig rig;
        const QStringList older = addRounds(rig, 5);
        addRounds(rig, 2);
        writeFile(rig.path(), Junk);
        spoilPageWith(rig.path() + ".backup-1", "Player");
        QCOMPARE(storedUids(rig), older);
    }

    void aDamagedStoreNeverReplacesABackup()
    {
        StoreRig rig;
        addRounds(rig, 100);
        const QByteArray backup = readFile(rig.path() + ".backup-1");
        {
            StoreFile file(rig.folder.path(), [](const QString&) {});
            file.use([](ScoreStore& store) { addRounds(store, 1); });
            spoilPageWith(rig.path(), QByteArray(200, 'r'));
            file.close();
        }
        QCOMPARE(readFile(rig.path() + ".backup-1"), backup);
        QCOMPARE(storedUids(rig).size(), 101);
    }

    void aFailingBackupIsReportedOnce()
    {
        StoreRig rig;
        StoreFile file(rig.folder.path(), [&](const QString& message) { rig.repairs.append(message); });
        const QString obstacle = rig.path() + ".backup-new";
        for (const int reports : {1, 2}) {
            file.use([](ScoreStore& store) { addRounds(store, 1); });
            QVERIFY(QDir().mkdir(obstacle));
            file.maintain();
            file.maintain();
            QCOMPARE(rig.repairs.filter("could not be backed up").size(), reports);
            QVERIFY(QDir().rmdir(obstacle));
            file.maintain();
        }
        QCOMPARE(rig.repairs.size(), 2);
    }

    void anUnchangedStoreIsNotBackedUpAgain()
    {
        StoreRig rig;
        addRounds(rig, 1);
        storedUids(rig);
        QCOMPARE(everyFile(rig).keys(), QStringList({"scores.sqlite", "scores.sqlite.backup-1"}));
    }

    void aFaultyQueryIsNoReasonToRepair()
    {
        StoreRig rig;
        addRounds(rig, 1);
        const auto query = [](ScoreStore& store) {
            return store.database().value("SELECT typo FROM rounds");
        };
        QVERIFY_THROWS_EXCEPTION(StoreError, rig.use(query));
        QVERIFY(filesSetAside(rig).isEmpty());
    }

    void readsComeBeforeTheFirstCheckAndWritesAfterIt()
    {
        StoreRig rig;
        addRounds(rig, 100);
        spoilPageWith(rig.path(), QByteArray(200, 'r'));
        StoreFile file(rig.folder.path(), [&](const QString& message) { rig.repairs.append(message); });
        file.read([](ScoreStore& store) { QCOMPARE(store.resolve(0), 1); });
        QVERIFY(rig.repairs.isEmpty());
        const QByteArray damaged = readFile(rig.path());
        const auto rename = [](ScoreStore& store) {
            store.database().run("UPDATE players SET name = 'Renamed'");
        };
        QVERIFY_THROWS_EXCEPTION(StoreError, file.read(rename));
        file.use(rename);
        QCOMPARE(rig.repairs.size(), 1);
        QCOMPARE(readFile(filesSetAside(rig).first().filePath()), damaged);
    }

    void nothingOfANewerVersionIsTouched_data()
    {
        QTest::addColumn<Harm>("harm");
        QTest::newRow("store") << Harm(makeNewer);
        QTest::newRow("store cut short") << Harm([](const QString& path) {
            makeNewer(path);
            QFile::resize(path, 8192);
        });
        QTest::newRow("backup of a damaged store") << Harm([](const QString& path) {
            makeNewer(path + ".backup-1");
            writeFile(path, Junk);
        });
    }

    void nothingOfANewerVersionIsTouched()
    {
        QFETCH(Harm, harm);
        StoreRig rig;
        addRounds(rig, 3);
        harm(rig.path());
        const auto before = everyFile(rig);
        QString message;
        try {
            StoreFile file(rig.folder.path(), [](const QString&) {});
            file.maintain();
            file.read([](ScoreStore& store) { store.top(Points, 1); });
        } catch (const StoreError& error) {
            message = error.message;
        }
        QVERIFY2(message.contains("newer version"), qPrintable(message));
        QCOMPARE(everyFile(rig), before);
    }
};

CORE_SUITE(RepairTest)
#include "RepairTest.moc"
