#include "Language.h"
#include "Dates.h"
#include "Screens.h"
#include "support/Suite.h"

#include <QIcon>
#include <QQuickWindow>
#include <QTextLayout>

using namespace dotcade;
using namespace dotcade::testing;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeAppliesAtOnceAndIsRemembered()
    {
        Driver app;
        QVERIFY(app.tap("Settings"));
        QVERIFY(app.tap("한국어"));
        QVERIFY(app.find("테마"));
        QVERIFY(app.tap("뒤로"));
        QVERIFY(app.find("오늘의 도전"));
        QCOMPARE(formatDate(QDateTime({2030, 3, 1}, {12, 0})), "2030년 3월 1일");

        app.restart();
        QVERIFY(app.find("오늘의 도전"));
        QVERIFY(app.tap("설정"));
        QVERIFY(app.tap("English"));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.find("Play Connect"));
        QCOMPARE(formatDate(QDateTime({2030, 3, 1}, {12, 0})), "Mar 1, 2030");
    }

    void theDefaultPlayerIsNamedInTheLanguage()
    {
        Driver app;
        app.arcade().settings()->setLanguage("ko");
        app.open("connect", "endless");
        playFor(app, 8000);
        app.round().finish();
        app.settle();
        app.advance(500);
        QVERIFY(app.tap("자세히") && !app.names().filter("플레이어").isEmpty());
        QVERIFY(app.names().filter("Player").isEmpty());
    }

    void theSystemsFirstKnownLanguageWins()
    {
        QCOMPARE(Language::bestFor({"de-DE", "ko-KR", "en-US"}), "ko");
        QCOMPARE(Language::bestFor({"en-GB", "ko"}), "en");
        QCOMPARE(Language::bestFor({"kok-IN", "C", ""}), "en");
    }

    void theSystemsFormatsStayWhereTheyFit()
    {
        QCOMPARE(Language::formatsFor("system", QLocale("de_DE")).toString(1234), "1.234");
        QCOMPARE(Language::formatsFor("en", QLocale("de_DE")).toString(1234), "1,234");
        QCOMPARE(Language::formatsFor("en", QLocale("en_GB")).name(), "en_GB");
    }

    void koreanWrapsBetweenWords()
    {
        Driver app;
        app.arcade().settings()->setLanguage("ko");
        app.arcade().show(Route::Scores);
        const QString name = QCoreApplication::translate("ScoresScreen", "No scores yet");
        QVERIFY(name.startsWith("아"));
        const QString text = visibleItems(app.find(name), "QQuickText").first()->property("text").toString();
        QTextLayout layout(text);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(1);
        }
        layout.endLayout();
        QCOMPARE(layout.lineCount(), text.count(' ') + 1);
    }

    void theWindowHasItsIcon()
    {
        const Driver app;
        QVERIFY(app.window()->icon().availableSizes().contains(QSize(256, 256)));
        QCOMPARE(QGuiApplication::desktopFileName(), "dotcade");
    }
};

GUI_SUITE(LanguageTest)
#include "LanguageTest.moc"
