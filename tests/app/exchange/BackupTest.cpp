#include "BackupFile.h"
#include "JsonPieces.h"
#include "Players.h"
#include "RecordBytes.h"
#include "RoundsCsv.h"
#include "Samples.h"
#include "Schema.h"
#include "kit/Property.h"
#include "support/Program.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QStringEncoder>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace dotcade;
using namespace dotcade::testing;

namespace {

Imported mergeInto(StoreRig& rig, const Backup& backup)
{
    return rig.use([&](ScoreStore& store) {
        return RoundKeeper(store).import(backup, {Points, Times}).finish();
    });
}

#ifdef Q_OS_LINUX
std::function<void()> limitTo(int resource, rlim_t amount)
{
    return [=] {
        const rlimit limit{amount, amount};
        setrlimit(resource, &limit);
    };
}
#endif

Backup anyBackup()
{
    Backup backup{.players = QStringList{"Player"} + AwkwardNames};
    for (int count = anyBetween(0, 8); count > 0; --count) {
        const std::string tail = *rc::gen::arbitrary<std::string>();
        backup.rounds.append({.uid = QString::number(count),
                              .playerName = AwkwardNames[anyBetween(0, 4)],
                              .game = "not-in-this-build",
                              .mode = "any",
                              .epoch = anyBetween(1, 9),
                              .score = *rc::gen::arbitrary<int>(),
                              .ranked = anyBetween(0, 1) == 1,
                              .assisted = anyBetween(0, 1) == 1,
                              .device = anyBetween(0, 1) == 1 ? "touch" : "",
                              .challenge = anyBetween(0, 1) == 1 ? "2030-02-28" : "",
                              .playedAt = utcTime(anyBetween<qint64>(0, 4'000'000'000'000)),
                              .elapsed = anyBetween<Millis>(0, RoundRecord::MaxElapsed),
                              .record = '\x02' + QByteArray::fromStdString(tail)});
    }
    return backup;
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

    const QByteArray m_file = fixture("backup-3.json");

private slots:
    void theSampleOfTheLatestVersionRestoresEverythingOnce()
    {
        StoreRig rig;
        const Imported all{
            .players = 5, .rounds = 5, .keptRounds = 1, .challengeAttempts = 1, .designs = 1, .wins = 1};
        QVERIFY(mergeInto(rig, readBackup(m_file).finish()) == all);
        QVERIFY(mergeInto(rig, readBackup(m_file).finish()) == Imported());
        QCOMPARE(writeBackup(rig.use(Backup::of)), m_file);
    }

    void theSamplesOfBackup2AndStore4HoldAllButDesignsAndWins()
    {
        Backup expected = readBackup(m_file).finish();
        expected.designs.clear();
        expected.wins.clear();
        for (const char* sample : {"backup-2.json", "store-4.sqlite"}) {
            QCOMPARE(writeBackup(readBackupOrStore(fixture(sample)).finish()), writeBackup(expected));
        }
    }

    void anyBackupSurvivesAStore()
    {
        checkProperty([&] {
            const QByteArray file = writeBackup(anyBackup());
            Database database(":memory:");
            prepareForWriting(database);
            ScoreStore store(database);
            RoundKeeper(store).import(readBackup(file).finish(), {Points, Times}).finish();
            RC_ASSERT(file == writeBackup(Backup::of(store)));
        });
    }

    void aRenamedPlayerDoesNotComeBack()
    {
        StoreRig rig;
        mergeInto(rig, readBackup(m_file).finish());
        rig.use([](ScoreStore& store) {
            Players players(store);
            return players.rename(players.named("=1+1").value().id, "Renamed");
        });
        QVERIFY(mergeInto(rig, readBackup(m_file).finish()) == Imported());
    }

    void aStoreKeepsItsOwnRoundsAndPlayer()
    {
        StoreRig rig;
        rig.add(makeRound(Points, 1));
        mergeInto(rig, readBackup(m_file).finish());
        const Backup merged = rig.use(Backup::of);
        QCOMPARE(merged.players, QStringList{"Player"} + AwkwardNames);
        QCOMPARE(merged.rounds.size(), 6);
    }

    void aRoundFinishedSinceIsNotOfferedAgain()
    {
        StoreRig rig;
        const Backup backup = readBackup(m_file).finish();
        StoredRound finished = makeRound(Points, 1);
        finished.uid = backup.kept.first().uid;
        finished.record = backup.kept.first().record;
        rig.add(finished);
        QCOMPARE(mergeInto(rig, backup).keptRounds, 0);
    }

    void playersWhoseNamesLookAlikeOnceCutStayApart()
    {
        const QString stem(MaxPlayerNameLength, 'n');
        const auto backupOf = [](const QStringList& names) {
            Backup backup{.players = names};
            for (const QString& name : names) {
                backup.rounds.append(makeRound(Points, 1));
                backup.rounds.last().playerName = name;
            }
            return backup;
        };
        StoreRig rig;
        for (const Backup& backup :
             {backupOf({stem + 'a', stem + 'b', "Guest", "Guest\u200E"}), backupOf({stem + 'c'})}) {
            QCOMPARE(mergeInto(rig, backup).players, backup.players.size());
            QVERIFY(mergeInto(rig, backup) == Imported());
        }
        QSet<QString> looks;
        for (const StoredRound& round : rig.use(Backup::of).rounds) {
            QCOMPARE_LE(round.playerName.size(), MaxPlayerNameLength);
            looks.insert(lookOf(round.playerName));
        }
        QCOMPARE(looks.size(), 5);
    }

    void aFileThatAnEditorSavedReadsTheSame()
    {
        const QString text = m_file;
        const QStringList edits = {QJsonDocument::fromJson(m_file).toJson(),
                                   QString(text).replace("\n", "\r\n"),
                                   QString(text).replace("김", "\\uae40"),
                                   text + "\x1A",
                                   text + "\n\n",
                                   QString(text).replace("\"epoch\":1", "\"epoch\":1.0")};
        using Converter = QStringConverter;
        for (const QString& edit : edits) {
            for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE,
                                        Converter::Utf32LE, Converter::Utf32BE}) {
                for (const auto mark : {Converter::Flag::Default, Converter::Flag::WriteBom}) {
                    QCOMPARE(writeBackup(readBackup(QStringEncoder(encoding, mark)(edit)).finish()), m_file);
                }
            }
        }
    }

    void faultsNameTheirPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const QByteArray& file) {
            QTest::newRow(expected) << file << expected;
        };
        // An apostrophe stands for a quotation mark.
        const auto edited = [&](QByteArray from, QByteArray to) {
            return QByteArray(m_file).replace(from.replace('\'', '"'), to.replace('\'', '"'));
        };
        const QByteArray endless =
            toBytes({.game = "a", .mode = "b", .elapsed = RoundRecord::MaxElapsed + 1});
        row("is empty", " \n");
        row("needs the .json backup", writeRoundsCsv({}, GameCatalog()));
        row("not a Dotcade backup", "[]");
        row("cut short", m_file.left(900));
        const qsizetype line = m_file.left(m_file.indexOf("\"score\":")).count('\n') + 1;
        row("fault in line " + QByteArray::number(line), edited("'score':", "'score'"));
        row("1,024 levels", QByteArray(100'000, '['));
        row("line 8: it is not Unicode", edited("김", "\xB1\xE8"));
        row("newer version", edited("'version': 3", "'version': 4"));
        row("rounds[0].score: it is missing", edited("'score'", "'points'"));
        row("rounds[0].epoch: it must be a whole number", edited("'epoch':1", "'epoch':1.5"));
        row("rounds[0].playedAt: it must be a time with its zone", edited("Z','player", "','player"));
        row("rounds[0].record: it must be Base64", edited("'record':'", "'record':'?"));
        row("keptRounds[0].rival: it must be one of", edited("'rival':'", "'rival':'?"));
        row("24 hours", edited("'record':'", "'record':'" + endless.toBase64() + "','x':'"));
    }

    void faultsNameTheirPlaceAndCause()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, expected);
        const QString fault = faultOf([&] { readBackup(file).finish(); });
        QVERIFY2(fault.contains(expected), qPrintable(fault));
    }

    void theEntriesOfALongListsPiecesAreThoseOfTheWhole()
    {
        // moc cannot read this as a raw string.
        const QByteArray entry =
            "{\"a\\\"],\": [1, {\"b\": \"\\\\\"}], \"c\": \"}\"}, [], 7, "; // NOLINT(modernize-raw-string-literal);
        const QByteArray text =
            R"({"x": [)" + entry.repeated(3000) + R"(null], "y": {"z": [2]}, "e": [], "n": 3})";
        const JsonPieces json = JsonPieces::cut(text).finish();
        QJsonObject joined = json.outline().object();
        QVERIFY(joined["x"].toArray().size() > 3);
        for (const char* key : {"x", "e"}) {
            QVariantList entries;
            for (const QJsonValue number : joined[key].toArray()) {
                entries += json.piece(number.toInt()).array().toVariantList();
            }
            joined[key] = QJsonArray::fromVariantList(entries);
        }
        QCOMPARE(joined, QJsonDocument::fromJson(text).object());

        QVERIFY(JsonPieces::cut(text.left(50'000)).finish().outline().isNull());
        QVERIFY(JsonPieces::cut(R"({"x": [1 2]})").finish().piece(0).isNull());
    }

    void theCommandsImportAllOrNothingAndExport()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QStringList& words) { return runDotcade(folder.path(), words); };
        const QString path = folder.filePath("BACKUP.JSON");
        writeFile(path, QByteArray(m_file).replace("keptAt", "lostAt"));
        QCOMPARE(run({"import", path}).status, 1);
        QCOMPARE(run({"scores"}).out, "No scores yet.\n");

        QCOMPARE(run({"import", fixturePath("backup-1.json"), "--json"}).json()["rounds"], 5);
        QCOMPARE(run({"import", fixturePath("backup-3.json"), "--json"}).json()["designs"], 1);
        QVERIFY(!run({"scores", "--limit", "0"}).out.contains("No scores"));
        QCOMPARE(run({"export", path}).status, 0);
        QCOMPARE(readFile(path), m_file);

        QCOMPARE(run({"export", folder.filePath("a.csv")}).status, 0);
        const QByteArray csv = readFile(folder.filePath("a.csv"));
        QVERIFY(csv.startsWith("\xEF\xBB\xBFround,") && csv.contains(",'=1+1,") && csv.contains(",김하늘,"));
        QCOMPARE(csv.count("\r\n"), 6);

        QCOMPARE(run({"export", folder.filePath("scores.sqlite")}).status, 2);
        QVERIFY(QFile::link(folder.filePath("scores.sqlite"), folder.filePath("link.json")));
        QVERIFY(run({"export", folder.filePath("link.json")}).err.contains("is a database"));

        QFile huge(path);
        QVERIFY(huge.resize(MostBackupMegabytes * 1'000'000 + 1));
        QVERIFY(run({"import", path}).err.contains("limit of 500 MB"));
    }

#ifdef Q_OS_LINUX
    void aWriteThatFailsLeavesTheOldFileWhole_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::newRow("backup") << "export"
                                << "old.json";
        QTest::newRow("CSV") << "export"
                             << "old.csv";
        QTest::newRow("trials") << "trials"
                                << "old.csv";
    }
    void aWriteThatFailsLeavesTheOldFileWhole()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        const QTemporaryDir folder;
        QCOMPARE(runDotcade(folder.path(), {"import", fixturePath("backup-1.json")}).status, 0);
        const QString path = folder.filePath(name);
        writeFile(path, "old");
        const Finished run = runDotcade(folder.path(), {command, path}, limitTo(RLIMIT_FSIZE, 64));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("File too large"), qPrintable(run.err));
        QCOMPARE(readFile(path), "old");
    }

    void anImportWithoutEnoughMemoryChangesNothing()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on memory");
#endif
        if (qEnvironmentVariableIsSet("DOTCADE_EMULATED")) {
            QSKIP("qemu cannot start under a limit on memory");
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.json");
        writeFile(path, m_file);
        QVERIFY(QFile::resize(path, 450'000'000));
        const Finished run = runDotcade(folder.path(), {"import", path}, limitTo(RLIMIT_AS, 400'000'000));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("not enough memory"), qPrintable(run.err));
        QCOMPARE(runDotcade(folder.path(), {"scores"}).out, "No scores yet.\n");
    }
#endif
};

CORE_SUITE(BackupTest)
#include "BackupTest.moc"
