#include "Settings.h"
#include "exchange/Samples.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// What a release wrote must open whole. The files hold two players, kept rounds and daily attempts.
class ReleasedDataTest : public QObject {
    Q_OBJECT

    static QByteArray exported(const QString& folder)
    {
        runDotcade(folder, {"export", folder + "/now.json"});
        return readFile(folder + "/now.json");
    }

private slots:
    void theStoreMigratesWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores.sqlite"), fixture("3c5ddf0/scores.sqlite"));
        QCOMPARE(exported(folder.path()), fixture("3c5ddf0/backup.json"));
        QCOMPARE(QDir(folder.path()).entryList({"*damaged*"}), QStringList());
    }

    void aDamagedStoreIsRepairedFromAReleasedOne()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores.sqlite.backup-1"), fixture("3c5ddf0/scores.sqlite"));
        writeFile(folder.filePath("scores.sqlite"), "junk");
        QCOMPARE(exported(folder.path()), fixture("3c5ddf0/backup.json"));
    }

    void theBackupImportsWhole()
    {
        const QTemporaryDir folder;
        QCOMPARE(runDotcade(folder.path(), {"import", fixturePath("3c5ddf0/backup.json")}).status, 0);
        QCOMPARE(exported(folder.path()), fixture("3c5ddf0/backup.json"));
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

        QVERIFY(app.tap("Unfinished rounds") && app.tap("Continue Falling Dots, Sprint"));
        QVERIFY(app.find("Time left 52") && app.tap("Resume"));
        playToTheEnd(app);
        QVERIFY(app.find("Rank 1 of 1"));
    }
};

GUI_SUITE(ReleasedDataTest)
#include "ReleasedDataTest.moc"
