#include "Awards.h"
#include "support/Play.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QAccessible>
#include <QClipboard>

using namespace dotcade;
using namespace dotcade::testing;

class MedalTest : public QObject {
    Q_OBJECT

    static bool shows(Driver& app, const QString& words) { return !app.names().filter(words).isEmpty(); }

private slots:
    void aMedalIsWonAtItsScoreInEitherDirection()
    {
        const GameCatalog catalog;
        for (const Game* game : catalog.games()) {
            for (const ModeInfo& mode : game->modes()) {
                const Awards awards(*game, mode.id);
                QCOMPARE(awards.hasMedals(), mode.ranked && game->id() != "odd");
                const int worse = game->table(mode.id).lowerIsBetter ? 1 : -1;
                for (int medal = 1; medal <= mode.medals.size(); ++medal) {
                    QCOMPARE(awards.medal(mode.medals[medal - 1]), medal);
                    QCOMPARE(awards.medal(mode.medals[medal - 1] + worse), medal - 1);
                }
            }
        }
    }

    void theResultsNameTheMedalAndTheNext()
    {
        Driver app;
        app.open("connect", "moves", 9);
        const int score = playToTheEnd(app);
        const int silver = app.round().mode().medals[1];
        QVERIFY(app.find("New medal: Bronze!") && app.heard().join(' ').contains("New medal"));
        QVERIFY(app.find(QString("Silver is at %1: %2 more.").arg(silver).arg(silver - score)));
        app.open("connect", "moves", 9);
        playToTheEnd(app);
        QVERIFY(app.find("Bronze medal") && app.tap("Details") && app.tap("Race Thread") &&
                shows(app, "Thread 0"));
    }

    void earlierScoresEarnTheirsAtOnce()
    {
        StoreRig rig;
        const int gold = GameCatalog().find("connect")->mode("moves").medals[2];
        rig.add(makeRound(Points, gold - 1));
        Driver app(rig.folder.path());
        QVERIFY(app.tap("More modes of Connect") && app.find("Moves")->property("medal") == 2 &&
                app.tap("Back"));
        QVERIFY(app.tap("Scores") && app.find("Moves: Silver") && app.find("Timed: No medal"));
        QVERIFY(shows(app, QString("Nearest: Gold in Connect · Moves, at %1.").arg(gold)));
        QVERIFY(app.tap("Play Moves"));
        QCOMPARE(app.round().mode().id, "moves");
    }

    void theDayEndsWithOneResultAndALineToPaste()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge"));
        QStringList scores;
        for (const Game* game : app.arcade().catalog()->games()) {
            QVERIFY(!app.find("Copy my day") && app.tap("Play " + game->name()));
            scores.append(game->name() + ' ' + game->format(game->challengeMode(), playToTheEnd(app)));
            QVERIFY(app.tap("Back"));
        }
        QVERIFY(app.tap("Copy my day"));
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.startsWith("Dotcade 2030-03-01") && line.endsWith("Streak: 1 day"), qPrintable(line));
        for (const QString& score : std::as_const(scores)) {
            QVERIFY2(line.contains(score), qPrintable(line));
        }
    }

    void theLauncherShowsAnUnfinishedAttempt()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Connect"));
        playFor(app, 5000);
        app.restart();
        const QAccessibleInterface* card =
            QAccessible::queryAccessibleInterface(app.find("Today's challenge"));
        QVERIFY(card->text(QAccessible::Description).contains("unfinished"));
    }
};

GUI_SUITE(MedalTest)
#include "MedalTest.moc"
