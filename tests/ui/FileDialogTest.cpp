#include "Arcade.h"
#include "support/Driver.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QDir>
#include <QPointer>
#include <QQuickWindow>
#include <QScopedValueRollback>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformdialoghelper.h>
#include <qpa/qplatformtheme.h>

using namespace dotcade;
using namespace dotcade::testing;

/// Like GTK's, it answers with the name as it was typed, and knows of no default suffix.
class FakeFileDialog : public QPlatformFileDialogHelper {
public:
    void answer(const QString& path)
    {
        m_file = QUrl::fromLocalFile(path);
        emit accept();
    }

    bool show(Qt::WindowFlags /*flags*/, Qt::WindowModality /*modality*/, QWindow* /*parent*/) override
    {
        return true;
    }
    void exec() override {}
    void hide() override {}
    bool defaultNameFilterDisables() const override { return false; }
    void setDirectory(const QUrl& /*directory*/) override {}
    QUrl directory() const override { return QUrl::fromLocalFile(QDir::currentPath()); }
    void selectFile(const QUrl& file) override { m_file = file; }
    QList<QUrl> selectedFiles() const override { return m_file.isEmpty() ? QList<QUrl>() : QList{m_file}; }
    void setFilter() override {}
    void selectNameFilter(const QString& /*filter*/) override {}
    QString selectedNameFilter() const override { return {}; }

private:
    QUrl m_file;
};

/// While it lives, the desktop has a file dialog.
class FakeDesktop : public QPlatformTheme {
public:
    FakeFileDialog* dialog() const { return m_dialog; }

    bool usePlatformNativeDialog(DialogType type) const override { return type == FileDialog; }
    QPlatformDialogHelper* createPlatformDialogHelper(DialogType /*type*/) const override
    {
        m_dialog = new FakeFileDialog;
        return m_dialog;
    }

private:
    mutable QPointer<FakeFileDialog> m_dialog;
    QScopedValueRollback<QPlatformTheme*> m_installed{QGuiApplicationPrivate::platform_theme, this};
};

/// Each test works in an empty folder of its own.
class FileDialogTest : public QObject {
    Q_OBJECT

    static QString noticeOf(const Driver& app)
    {
        app.settle();
        return app.arcade().notices()->text();
    }

    QString m_firstFolder = QDir::currentPath();
    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        // Qt adds no suffix to a path that has a dot anywhere.
        m_folder.emplace(QDir::tempPath() + "/C# 100%25 XXXXXX");
        QVERIFY(QDir::setCurrent(m_folder->path()));
    }
    void cleanup() { QDir::setCurrent(m_firstFolder); }

    void onlyTheFileThatTheDesktopAskedAboutIsWritten()
    {
        const FakeDesktop desktop;
        Driver app;
        writeFile("notes.json", "mine");
        app.arcade().show(Route::Data);
        QVERIFY(app.tap("Export backup") && desktop.dialog());
        QCOMPARE(desktop.dialog()->options()->acceptMode(), QFileDialogOptions::AcceptSave);
        QVERIFY(!desktop.dialog()->options()->testOption(QFileDialogOptions::DontConfirmOverwrite));
        QCOMPARE(desktop.dialog()->selectedFiles().value(0).toLocalFile(),
                 QDir().absoluteFilePath("dotcade-backup.json"));

        desktop.dialog()->answer(QDir().absoluteFilePath("notes"));
        app.settle();
        QCOMPARE(readFile("notes.json"), "mine");
        QCOMPARE(QDir().entryList(QDir::Files), QStringList({"notes", "notes.json"}));

        QVERIFY(app.tap("Import backup") && desktop.dialog());
        QCOMPARE(desktop.dialog()->options()->acceptMode(), QFileDialogOptions::AcceptOpen);
        desktop.dialog()->answer(QDir().absoluteFilePath("notes"));
        QVERIFY(noticeOf(app).startsWith("Nothing was added"));
    }

    void aCancelledDialogWritesNothing()
    {
        const FakeDesktop desktop;
        Driver app;
        app.arcade().show(Route::Data);
        QVERIFY(app.tap("Export CSV") && desktop.dialog());
        emit desktop.dialog()->reject();
        QCOMPARE(noticeOf(app), "");
        QVERIFY(QDir().isEmpty());
    }

    void theErrorOfAnExportGoesWithTheNextExportOrScreen()
    {
        const FakeDesktop desktop;
        Driver app;
        app.arcade().show(Route::Data);
        const auto exportTo = [&](const QString& name) {
            QVERIFY(app.tap("Export CSV") && desktop.dialog());
            desktop.dialog()->answer(QDir().absoluteFilePath(name));
        };
        exportTo("missing/rounds.csv");
        QVERIFY(noticeOf(app).startsWith("Cannot write"));
        exportTo("rounds.csv");
        QVERIFY(noticeOf(app).startsWith("Saved"));
        QVERIFY(app.tap("Dismiss"));
        QCOMPARE(noticeOf(app), "");

        app.arcade().notices()->post("The store was repaired.");
        exportTo("missing/rounds.csv");
        QVERIFY(noticeOf(app).startsWith("Cannot write"));
        QVERIFY(app.tap("Back"));
        QCOMPARE(noticeOf(app), "The store was repaired.");
    }

    void theErrorOfAnImportGoesWithTheScreen()
    {
        const FakeDesktop desktop;
        Driver app;
        app.arcade().show(Route::Data);
        QVERIFY(app.tap("Import backup") && desktop.dialog());
        writeFile("cut.json", "{");
        desktop.dialog()->answer(QDir().absoluteFilePath("cut.json"));
        QVERIFY(noticeOf(app).startsWith("Nothing was imported") && app.tap("Back"));
        QCOMPARE(noticeOf(app), "");
    }

    void theBrowserOpensATypedName()
    {
        Driver app;
        writeFile("cut.json", "{");
        app.arcade().show(Route::Data);
        QVERIFY(app.tap("Import backup") && app.tap("File name"));
        QVERIFY(app.window()->activeFocusItem()->setProperty("text", "cut.json"));
        app.key(Qt::Key_Return);
        QVERIFY(noticeOf(app).contains("cut short"));
    }

#ifdef Q_OS_LINUX
    void theBrowserAsksBeforeItReplaces_data()
    {
        QTest::addColumn<bool>("isListed");
        QTest::newRow("a file in its list") << true;
        QTest::newRow("a file that came later") << false;
    }
    void theBrowserAsksBeforeItReplaces()
    {
        QFETCH(bool, isListed);
        Driver app;
        if (isListed) {
            writeFile("notes.json", "mine");
        }
        app.arcade().show(Route::Data);
        QVERIFY(app.tap("Export backup") && app.find("Save"));
        writeFile("notes.json", "mine");
        QVERIFY(app.window()->activeFocusItem()->setProperty("text", "notes"));
        app.key(Qt::Key_Return);
        QVERIFY(app.find("A file with this name exists."));
        QCOMPARE(readFile("notes.json"), "mine");

        QVERIFY(app.tap("Replace"));
        QVERIFY(noticeOf(app).startsWith("Saved"));
        QVERIFY(readFile("notes.json").startsWith('{'));
    }
#endif
};

GUI_SUITE(FileDialogTest)
#include "FileDialogTest.moc"
