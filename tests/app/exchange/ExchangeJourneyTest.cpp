#include "Samples.h"
#include "options/DataPage.h"
#include "round/ResultPage.h"
#include "round/SharePage.h"
#include "support/Play.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QClipboard>
#include <QScopeGuard>

using namespace dotcade;
using namespace dotcade::testing;

class ExchangeJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void aSharedRoundOpensWithItsScore()
    {
        Driver app;
        app.open("connect", "moves", 42);
        const int score = playToTheEnd(app);
        QVERIFY(app.tap("Share"));
        QVERIFY(app.tap("Copy code"));
        const QString code = QGuiApplication::clipboard()->text();
        QCOMPARE_LT(code.size(), 300);
        const QString file = app.dataFolder() + "/round.txt";
        qobject_cast<SharePage*>(app.arcade().page())->save(QUrl::fromLocalFile(file));
        app.settle();

        for (const QStringList& operands : {QStringList{file},
                                            {code},
                                            {"Look:", code.left(9), code.mid(9)},
                                            {"-> " + code},
                                            {"-->", code},
                                            {"- Beat it:", code}}) {
            const QJsonDocument verified =
                runDotcade(app.dataFolder(), QStringList{"verify", "--json"} + operands).json();
            QCOMPARE(verified["score"], score);
            QCOMPARE(verified["seed"], 42);
        }

        QVERIFY(app.arcade().notices()->text().startsWith("Saved"));
        QVERIFY(app.tap("Back"));
        QCOMPARE(app.arcade().notices()->text(), "");

        app.restart();
        app.arcade().show(Route::Data);
        app.settle();
        QGuiApplication::clipboard()->setText(code.chopped(3));
        QVERIFY(app.tap("Paste and open"));
        QVERIFY(app.names().join(' ').contains("cut short"));
        QGuiApplication::clipboard()->setText("Beat this: " + code.toLower());
        QVERIFY(app.tap("Paste and open"));
        QCOMPARE(qobject_cast<ResultPage*>(app.arcade().page())->result()->round().score, score);
        QVERIFY(app.names().join(' ').contains("A shared round") && app.find("Can you beat this?"));

        app.restart();
        QVERIFY(tapMode(app, "Open a code") && app.tap("Paste and open") &&
                app.find(QString("Score %1").arg(score)));
        app.restart();
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.find(QString("Score %1").arg(score)) && app.tap("Back"));
        QGuiApplication::clipboard()->setText("a shopping list");
        app.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.arcade().notices()->text().startsWith("No code was found"));
        QCOMPARE(app.storedScores("connect", "moves"), QList{score});
    }

    void theInterfaceImportsAndExports()
    {
        Driver app;
        app.arcade().show(Route::Settings);
        app.settle();
        QVERIFY(app.tap("Your data"));
        auto* page = qobject_cast<DataPage*>(app.arcade().page());
        QVERIFY(page);
        page->importBackup(QUrl::fromLocalFile(fixturePath("code-1.txt")));
        QTRY_VERIFY(app.arcade().notices()->text().startsWith("Nothing was imported."));
        page->importBackup(QUrl::fromLocalFile(fixturePath("backup-1.json")));
        QTRY_VERIFY(app.arcade().notices()->text().startsWith("Added 5 round"));

        const QString file = app.dataFolder() + "/backup.json";
        page->exportBackup(QUrl::fromLocalFile(file));
        QTRY_COMPARE(readFile(file), writeBackup(readBackup(fixture("backup-2.json")).finish()));
    }

#ifdef Q_OS_LINUX
    void theFileBrowserSavesAndSaysWhenItWouldReplace()
    {
        Driver app(Device::Touch, {360, 640});
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(app.dataFolder()));
        app.arcade().show(Route::Data);
        app.settle();
        QVERIFY(app.tap("Export backup"));
        QVERIFY(app.tap("Save"));
        QTRY_VERIFY(QFile::exists("dotcade-backup.json"));

        QVERIFY(app.tap("Export backup"));
        QTRY_VERIFY(app.find("Replace"));
        app.key(Qt::Key_Escape);
        QVERIFY(app.tap("Import backup"));
        QTRY_VERIFY(app.find("dotcade-backup.json"));
        QVERIFY(app.tap("dotcade-backup.json"));
        QTRY_VERIFY(app.arcade().notices()->text().startsWith("Nothing was added"));
    }

    void aFileIsSavedWhereItWasAsked_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char* name : {"C# notes", "why?", "100%25", "a:b"}) {
            QTest::newRow(name) << name;
        }
    }
    void aFileIsSavedWhereItWasAsked()
    {
        QFETCH(QString, folder);
        Driver app;
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(app.dataFolder()) && QDir().mkdir(folder));
        app.arcade().show(Route::Data);
        for (const char* button : {"Save", "Replace"}) {
            QVERIFY(app.tap("Export backup") && app.tap(folder + '/') && app.tap(button));
            QVERIFY(QFile::exists(folder + "/dotcade-backup.json"));
        }
        QCOMPARE(QDir().entryList({"C", "why", "*.json"}), QStringList());
    }
#endif
};

GUI_SUITE(ExchangeJourneyTest)
#include "ExchangeJourneyTest.moc"
