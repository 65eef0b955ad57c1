#include "BackupFile.h"
#include "Fault.h"
#include "Settings.h"
#include "exchange/Samples.h"
#include "launcher/LauncherPage.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// What a release wrote must open whole. The files hold two players, kept rounds and daily attempts.
class ReleasedDataTest : public QObject {
    Q_OBJECT

    /// What the folder exports now, put as a backup of version 1 puts it.
    static QJsonObject exported(const QString& folder)
    {
        runDotcade(folder, {"export", folder + "/now.json"});
        QJsonObject backup = QJsonDocument::fromJson(readFile(folder + "/now.json")).object();
        const auto edit = [&](const QString& list, const std::function<void(QJsonObject&)>& change) {
            QJsonArray entries;
            for (const QJsonValue value : backup[list].toArray()) {
                QJsonObject entry = value.toObject();
                change(entry);
                entries.append(entry);
            }
            backup[list] = entries;
        };
        edit("keptRounds", [](QJsonObject& kept) {
            for (const QString key : {"rival", "rivalName", "rivalRecord", "levelDay"}) {
                kept.remove(key);
            }
        });
        edit("challengeAttempts", [](QJsonObject& attempt) {
            QVERIFY(attempt.take("utcOffset").isNull() && !attempt["game"].toString().endsWith("-level"));
            attempt["game"] = attempt["game"].toString() + (attempt.take("level").toBool() ? "-level" : "");
        });
        for (const QString list : {"designs", "wins"}) {
            if (backup[list] == QJsonArray()) {
                backup.remove(list);
            }
        }
        backup["version"] = 1;
        return backup;
    }

    static QJsonObject released(const QString& release)
    {
        return QJsonDocument::fromJson(fixture(release + "/backup.json")).object();
    }

    static void addReleases()
    {
        QTest::addColumn<QString>("release");
        for (const char* release : {"3c5ddf0", "4e10203"}) {
            QTest::newRow(release) << release;
        }
    }

private slots:
    void theStoreMigratesWhole_data() { addReleases(); }
    void theStoreMigratesWhole()
    {
        QFETCH(const QString, release);
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores.sqlite"), fixture(release + "/scores.sqlite"));
        QCOMPARE(exported(folder.path()), released(release));
        QCOMPARE(QDir(folder.path()).entryList({"*damaged*"}), QStringList());
    }

    void aStoreIsImportedLikeItsBackup_data() { addReleases(); }
    void aStoreIsImportedLikeItsBackup()
    {
        QFETCH(const QString, release);
        const QTemporaryDir folder;
        const QByteArray store = fixture(release + "/scores.sqlite");
        writeFile(folder.filePath("rescued"), store);
        runDotcade(folder.path(), {"import", folder.filePath("rescued")});
        QCOMPARE(exported(folder.path())["rounds"], released(release)["rounds"]);
        QCOMPARE(readFile(folder.filePath("rescued")), store);
        QVERIFY(faultOf([&] { readBackupOrStore(store.left(5000)).finish(); }).contains("damaged"));
    }

    void aDamagedStoreIsRepairedFromAReleasedOne_data() { addReleases(); }
    void aDamagedStoreIsRepairedFromAReleasedOne()
    {
        QFETCH(const QString, release);
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores.sqlite.backup-1"), fixture(release + "/scores.sqlite"));
        writeFile(folder.filePath("scores.sqlite"), "junk");
        QCOMPARE(exported(folder.path()), released(release));
    }

    void theBackupImportsWhole_data() { addReleases(); }
    void theBackupImportsWhole()
    {
        QFETCH(const QString, release);
        const QTemporaryDir folder;
        QCOMPARE(runDotcade(folder.path(), {"import", fixturePath(release + "/backup.json")}).status, 0);
        QCOMPARE(exported(folder.path()), released(release));
    }

    void roundsThatAReleaseCouldNotSaveAreSavedNow()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("unsaved-1.sqlite"), fixture("4e10203/scores.sqlite"));
        QCOMPARE(exported(folder.path())["rounds"].toArray().size(), 11);
    }

    void theStreakAndTheRivalsComeThroughTheStoreAndItsNextBackup()
    {
        const QTemporaryDir first;
        const QTemporaryDir second;
        writeFile(first.filePath("scores.sqlite"), fixture("4e10203/scores.sqlite"));
        runDotcade(first.path(), {"export", first.filePath("now.json")});
        runDotcade(second.path(), {"import", first.filePath("now.json")});
        writeFile(second.filePath("settings.ini"), fixture("4e10203/settings.ini"));

        Driver app(second.path());
        QVERIFY(app.arcade().settings()->theme() == "contrast" && app.arcade().settings()->textSize() == 125);
        for (const auto& [round, rival] :
             {std::pair{"Falling Dots, Sprint", "Leaf"}, {"Connect, Moves", "Player"}}) {
            QVERIFY(tapMode(app, "Unfinished rounds") && app.tap(QString("Continue ") + round));
            QCOMPARE(qobject_cast<PlayPage*>(app.arcade().page())->race()->rivalName(), rival);
            QVERIFY(app.tap("Back") && app.tap("Back"));
        }
        app.time().advance(2 * 24 * 60 * 60 * 1000);
        app.arcade().settings()->setPlayer(1);
        app.settle();
        const DailyChallenge& challenge = *qobject_cast<LauncherPage*>(app.arcade().page())->challenge();
        QCOMPARE(challenge.streak(), 3);
        QCOMPARE(challenge.played(), 2);
    }

    void aDuelIsListedAsBothSidesPoints()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores.sqlite"), fixture("4e10203/scores.sqlite"));
        const QJsonValue duel = runDotcade(folder.path(), {"scores", "--mode", "duel", "--json"}).json()[0];
        QCOMPARE(duel["score"], 53);
        QCOMPARE(duel["result"], "5–3");
        QVERIFY(runDotcade(folder.path(), {"scores", "--mode", "duel"}).out.contains("duel  5–3"));
        runDotcade(folder.path(), {"export", folder.filePath("all.csv")});
        QVERIFY(readFile(folder.filePath("all.csv")).contains(",5–3\r\n"));
    }

    void theSettingsHoldAndTheKeptRoundsContinue()
    {
        const QTemporaryDir folder;
        for (const QString name : {"scores.sqlite", "settings.ini"}) {
            writeFile(folder.filePath(name), fixture("3c5ddf0/" + name));
        }
        Driver app(folder.path());
        const Settings& settings = *app.arcade().settings();
        QCOMPARE(settings.theme(), "dark");
        QCOMPARE(settings.volume(), 35);
        QCOMPARE(settings.windowSize(), QSize(800, 600));
        QCOMPARE(settings.number("falling/speed", 10, 100, 55), 70);
        QVERIFY(settings.symbols() && settings.bounce() && settings.muted() && settings.reducedMotion());
        QVERIFY(app.find("Player: 하늘") && !app.find("Dismiss"));

        QVERIFY(tapMode(app, "Unfinished rounds") && app.tap("Continue Falling Dots, Sprint"));
        QVERIFY(app.find("Time left 52") && app.tap("Resume"));
        playToTheEnd(app);
        QVERIFY(detailsShow(app, "Rank 1 of 1"));
    }
};

GUI_SUITE(ReleasedDataTest)
#include "ReleasedDataTest.moc"
