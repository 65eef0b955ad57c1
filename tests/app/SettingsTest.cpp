#include "Settings.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace dotcade;
using namespace dotcade::testing;

class SettingsTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath(QTest::currentTestFunction()); }

    QTemporaryDir m_folder;

private slots:
    void valuesAreRemembered()
    {
        {
            Settings settings(path());
            settings.setTheme("contrast");
            settings.setMuted(true);
            settings.setVolume(35);
            settings.setWindowSize({700, 500});
            GamePreferences(settings, "game").setNumber("speed", 42);
            settings.flush();
        }
        Settings settings(path());
        QCOMPARE(settings.theme(), "contrast");
        QVERIFY(settings.muted());
        QCOMPARE(settings.volume(), 35);
        QCOMPARE(settings.windowSize(), QSize(700, 500));
        QCOMPARE(GamePreferences(settings, "game").number("speed", 10, 100, 55), 42);
        QCOMPARE(GamePreferences(settings, "other").number("speed", 10, 100, 55), 55);
    }

    void nonsenseFallsBackValueByValue()
    {
        writeFile(path(), "[General]\ntheme = Dark \nmuted=banana\nvolume=900\n\x01\xFF junk\nsymbols=yes\n"
                          "language=tlh\n[window]\nwidth=abc\nheight=500\n");
        const Settings settings(path());
        QCOMPARE(settings.theme(), "dark");
        QVERIFY(!settings.muted());
        QCOMPARE(settings.volume(), 80);
        QVERIFY(settings.symbols());
        QCOMPARE(settings.language(), "system");
        QCOMPARE(settings.windowSize(), QSize(960, 500));
    }

    void aLineIsTakenAsMeantOrNamed()
    {
        writeFile(path(), "# mine\n[General]\nTheme=dark # night\nVOLUME = 30 ; quiet\nmuted=banana\n"
                          "colour=red\njust words\n[Window]\nWidth=700\n");
        {
            Settings settings(path());
            QSignalSpy misread(&settings, &Settings::misread);
            settings.checkFile();
            QCOMPARE(settings.theme(), "dark");
            QCOMPARE(settings.volume(), 30);
            QCOMPARE(settings.windowSize().width(), 700);
            QStringList named;
            for (const QVariantList& message : misread) {
                named += message[0].toString().section(QRegularExpression("[“”]"), 1, 1);
            }
            QCOMPARE(named, QStringList({"muted=banana", "colour=red", "just words"}));
            settings.setVolume(50);
            settings.flush();
        }
        QCOMPARE(Settings(path()).volume(), 50);
    }

    void twoInstancesKeepEachOthersValues()
    {
        {
            Settings first(path());
            Settings second(path());
            first.setVolume(10);
            second.setBounce(true);
            first.flush();
            second.flush();
        }
        const Settings settings(path());
        QCOMPARE(settings.volume(), 10);
        QVERIFY(settings.bounce());
    }

    void aChoiceReachesAnotherWindowWhichKeepsItsPlayerAndSize()
    {
        const QString file = path() + "/not there yet/settings.ini";
        Settings first(file);
        Settings second(file);
        const QSignalSpy firstChanges(&first, &Settings::changed);
        const QSignalSpy secondChanges(&second, &Settings::changed);
        first.setPlayer(2);
        first.setWindowSize({700, 500});
        GamePreferences(first, "game").setNumber("speed", 42);
        first.setTheme("dark");
        QTRY_COMPARE(second.theme(), "dark");
        QCOMPARE(secondChanges.size(), 1);
        QCOMPARE(GamePreferences(second, "game").number("speed", 10, 100, 55), 42);
        QCOMPARE(second.player(), 1);
        QCOMPARE(second.windowSize(), QSize(960, 680));

        second.setTheme("light");
        QTRY_COMPARE(first.theme(), "light");
        QCOMPARE(firstChanges.size(), 6); // Its own five choices did not come back as news.
        QCOMPARE(first.player(), 2);
    }

    void anEditOfTheFileCountsButUndoesNoNewerChoice()
    {
        writeFile(path(), "textSize=110\n");
        Settings settings(path());
        writeFile(path(), "textSize=120\ntheme=dark\n");
        settings.setTextSize(150);
        QTRY_COMPARE(settings.theme(), "dark");
        QCOMPARE(settings.textSize(), 150);
        QTRY_COMPARE(Settings(path()).textSize(), 150);

        writeFile(path(), "theme=contrast\n");
        QTRY_COMPARE(settings.theme(), "contrast");
    }
};

CORE_SUITE(SettingsTest)
#include "SettingsTest.moc"
