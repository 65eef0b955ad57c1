#include "Dates.h"
#include "Invitation.h"
#include "launcher/CalendarPage.h"
#include "launcher/LauncherPage.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QAccessible>

using namespace dotcade;
using namespace dotcade::testing;

class CalendarTest : public QObject {
    Q_OBJECT

    static constexpr Millis Day = 24 * 60 * 60 * 1000;

    static QString nameOf(int month, int day) { return formatDate(QDate(2030, month, day).startOfDay()); }

    static QString earnedOn(Driver& app, int month, int day)
    {
        return QAccessible::queryAccessibleInterface(app.find(nameOf(month, day)))
            ->text(QAccessible::Description);
    }

    static int streakAfterRestart(Driver& app)
    {
        app.restart();
        return qobject_cast<LauncherPage*>(app.arcade().page())->challenge()->streak();
    }

    static void openLink(Driver& app, QDate day)
    {
        app.arcade().rounds()->inbox().openLink(Invitation{.day = day}.code());
        app.settle();
    }

private slots:
    void aLatePuzzleEarnsStarsAndMendsNoStreak()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Puzzle of the day"));
        const QString firstOfMarch = app.round().mode().id;
        app.restart();
        app.advance(Day);
        QVERIFY(app.tap("Today's challenge") && app.tap("Calendar") && app.tap(nameOf(3, 1)) &&
                app.tap("Play Puzzle of the day"));
        QCOMPARE(app.round().mode().id, firstOfMarch);
        playFor(app, 2000);
        app.restart();
        QVERIFY(tapContinue(app) && app.find(nameOf(3, 1)));
        playToTheEnd(app);
        QCOMPARE(streakAfterRestart(app), 0);

        QVERIFY(app.tap("Today's challenge") && app.tap("Calendar"));
        QCOMPARE(earnedOn(app, 3, 1), "Puzzle of the day 3 stars");
        QCOMPARE(earnedOn(app, 3, 2), "");
        QVERIFY(app.tap("Play Puzzle of the day"));
        playToTheEnd(app);
        QCOMPARE(streakAfterRestart(app), 1);
    }

    void aDayShowsItsMedalsInItsMonth()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Reaction"));
        const int score = playToTheEnd(app);
        const int medal = Awards(*app.arcade().catalog()->find("reaction"), "series").medal(score);
        app.advance(31 * Day);
        app.restart();
        QVERIFY(app.tap("Today's challenge") && app.tap("Calendar") && app.find("April 2030") &&
                app.tap("Month before"));
        QCOMPARE(earnedOn(app, 3, 1), "Reaction " + Awards::medalName(medal));
        QVERIFY(app.tap(nameOf(3, 1)) && app.tap(app.names().filter("Reaction, ").value(0)) &&
                app.find("Replay"));
    }

    void noFutureDayOpensUntilMidnight()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Calendar"));
        QVERIFY(!app.find(nameOf(3, 2))->isEnabled() && !app.find("Month after")->isEnabled());
        openLink(app, {2030, 3, 2});
        QVERIFY(app.arcade().notices()->text().contains("has not come here yet"));
        app.advance(Day);
        app.arcade().page()->load();
        app.settle();
        QVERIFY(app.find(nameOf(3, 2))->isEnabled());
    }

    void aLinkOpensItsDay()
    {
        Driver app;
        openLink(app, {2030, 2, 14});
        QCOMPARE(qobject_cast<CalendarPage*>(app.arcade().page())->day(), nameOf(2, 14));
        openLink(app, {2030, 3, 1});
        QVERIFY(app.find("Play Reaction") && app.find("Calendar"));
    }
};

GUI_SUITE(CalendarTest)
#include "CalendarTest.moc"
