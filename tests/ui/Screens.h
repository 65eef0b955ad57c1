#pragma once

#include "contest/RivalsPage.h"
#include "contest/TurnsPage.h"
#include "launcher/CalendarPage.h"
#include "options/PlayersPage.h"
#include "support/Play.h"
#include "workshop/ToolPage.h"

#include <QAccessible>
#include <QQuickWindow>
#include <QTest>

namespace dotcade::testing {

inline bool showsProgress(QQuickItem* item)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return item->isVisible() && ((accessible && accessible->role() == QAccessible::ProgressBar) ||
                                 std::ranges::any_of(item->childItems(), showsProgress));
}

/// The screens of levels, races and matches. It needs two players.
inline void visitContests(Driver& app, const std::function<void(const QString&)>& visit)
{
    Arcade& arcade = app.arcade();
    Game& connect = *arcade.catalog()->find("connect");
    const auto visitPage = [&](const QString& name) {
        visit(name);
        arcade.back();
    };
    for (const char* level : {"paths-1", "paths-2", "paths-3", "paths-6", "paths-7"}) {
        app.open("connect", level);
        playToTheEnd(app);
        if (qobject_cast<PlayPage*>(arcade.page())->milestones()->kind() != Milestone::None) {
            visit("group opened");
        }
        arcade.back();
    }
    app.open("connect", "mixtures-9");
    QVERIFY(app.tap(QCoreApplication::translate("PuzzlePanel", "Hint")));
    visit("level");
    playToTheEnd(app);
    visitPage("level solved");
    arcade.show(Route::Levels, "", &connect);
    visitPage("levels");

    arcade.show(Route::Rivals, "moves", &connect);
    visit("rivals");
    auto* rivals = qobject_cast<RivalsPage*>(arcade.page());
    rivals->raceRound(0);
    app.settle();
    playFor(app, 5000);
    visit("race");
    playToTheEnd(app);
    visit("race results");
    qobject_cast<PlayPage*>(arcade.page())->showSideBySide();
    visitPage("side by side");
    arcade.back();

    QVERIFY(app.tap(QCoreApplication::translate("RivalsScreen", "Pass it around")));
    visit("choosing players");
    rivals->passAround();
    for (auto* turns = qobject_cast<TurnsPage*>(arcade.page()); !turns->isOver(); arcade.back()) {
        visit("between turns");
        turns->playTurn();
        playToTheEnd(app);
    }
    visitPage("podium");
    arcade.back();
}

/// The screens of the editor and of what it makes. A level must have been solved.
inline void visitWorkshop(Driver& app, const std::function<void(const QString&)>& visit)
{
    Arcade& arcade = app.arcade();
    Game* connect = arcade.catalog()->find("connect");
    const auto visitDialog = [&](const char* context, const char* button, const QString& name) {
        QVERIFY(app.tap(QCoreApplication::translate(context, button)));
        visit(name);
        app.key(Qt::Key_Escape);
    };
    arcade.show(Route::Designs, {}, connect);
    visit("no puzzles of one's own");
    arcade.show(Route::Tool, {}, connect);
    visit("empty editor");
    auto* tool = qobject_cast<ToolPage*>(arcade.page());
    tool->model()->paste("ybbg/rrgg");
    visit("unsolvable puzzle");
    tool->model()->paste(".@..@./rbggbr/rb##br/yBggBy/yyrrpp");
    tool->setName("A name that is as long as it may be here");
    visit("editor");
    visitDialog("ToolView", "New", "starting a puzzle");
    visitDialog("ToolView", "Text", "a board as text");
    visitDialog("ToolScreen", "Name it", "naming a puzzle");
    emit tool->model()->shareWanted();
    visit("sharing a puzzle");
    arcade.back();
    arcade.back();
    visit("my puzzles");
    arcade.back();
}

/// Brings up every screen in turn, and calls `check` on each with a name for messages.
inline void visitEveryScreen(Driver& app, const std::function<void(const QString&)>& check)
{
    const auto visit = [&](const QString& name) {
        app.settle();
        if (!QTest::currentTestFailed()) {
            check(name);
        }
    };
    Arcade& arcade = app.arcade();
    const auto visitPage = [&](const QString& name) {
        visit(name);
        arcade.back();
    };

    visit("launcher");
    arcade.show(Route::Scores);
    visitPage("empty scores");
    for (Game* game : arcade.catalog()->games()) {
        arcade.show(Route::Modes, {}, game);
        visitPage(game->id() + " modes");
        for (const QString& mode : game->modeIds()) {
            const QString name = game->id() + '/' + mode;
            app.open(game->id(), mode);
            visit(name + " opened");
            app.round().start();
            visit(name + " running");
            if (mode == "timed" && app.tap(QCoreApplication::translate("Panel", "Hint"))) {
                visit(name + " hinted");
            }
            app.round().pause();
            visit(name + " paused");
            app.round().resume();
            playToTheEnd(app);
            visit(name + " results");
            if (mode == game->waysIn().first() &&
                app.tap(QCoreApplication::translate("ResultActions", "Details"))) {
                visit(name + " details");
            }
            arcade.show(Route::Result, qobject_cast<RoundPage*>(arcade.page())->result()->uid());
            visit(name + " stored");
            qobject_cast<RoundPage*>(arcade.page())->watch();
            visitPage(name + " replay");
            if (mode == game->modeIds().first()) {
                qobject_cast<RoundPage*>(arcade.page())->share();
                visitPage(name + " share");
                if (!game->view("Review").isEmpty()) {
                    qobject_cast<RoundPage*>(arcade.page())->review();
                    visit(name + " review under way");
                    QTRY_VERIFY_WITH_TIMEOUT(!showsProgress(app.window()->contentItem()), 240'000);
                    visitPage(name + " review");
                }
            }
            arcade.back();
            arcade.back();
        }
        arcade.show(Route::Table, game->modeIds().last(), game);
        visit(game->id() + " table");
        QVERIFY(app.tap(QCoreApplication::translate("TableScreen", "History")));
        app.settle();
        visit(game->id() + " history");
        std::ignore =
            app.tap(QCoreApplication::translate("TableScreen", "Progress")); // Only a narrow window has it.
        visitPage(game->id() + " progress");
    }
    arcade.show(Route::Scores);
    visitPage("scores");
    arcade.show(Route::Players);
    auto* players = qobject_cast<PlayersPage*>(arcade.page());
    players->add("2");
    visit("players");
    players->askForName(2);
    visit("renaming a player");
    players->askToRemove(2);
    visit("removing a player");
    players->choose(1);
    arcade.back();
    visitContests(app, visit);
    visitWorkshop(app, visit);
    for (const char* mode : {"moves", "endless"}) {
        app.open("connect", mode);
        playFor(app, 5000);
        app.key(Qt::Key_R);
        visit("just restarted");
        app.round().pause();
        visitPage("paused after a restart");
    }
    visit("launcher with kept rounds");
    arcade.show(Route::Code);
    visitPage("open a code");
    app.open("reaction", "series");
    playFor(app, 5000);
    arcade.back();
    visit("a question");
    arcade.question()->answer(true);
    arcade.show(Route::Unfinished);
    visitPage("unfinished rounds");
    arcade.show(Route::Challenge);
    app.settle();
    QVERIFY(app.tap(QCoreApplication::translate("ChallengeScreen", "Calendar")));
    app.settle();
    qobject_cast<CalendarPage*>(arcade.page())->play();
    app.settle();
    playToTheEnd(app);
    arcade.back();
    visitPage("calendar");
    visitPage("challenge");
    arcade.show(Route::Settings);
    visitPage("settings");
    arcade.show(Route::Data);
    visitPage("your data");
    app.key(Qt::Key_F1);
    visit("help");
    app.key(Qt::Key_Escape);
    arcade.notices()->post("A notice that is long enough to need a second line in a narrow window.");
    visit("launcher with a notice");
}

/// The visible items of the window that are, or derive from, this class.
inline QList<QQuickItem*> visibleItems(QQuickItem* item, const char* className)
{
    QList<QQuickItem*> found;
    if (item->isVisible()) {
        if (item->inherits(className)) {
            found.append(item);
        }
        for (QQuickItem* child : item->childItems()) {
            found += visibleItems(child, className);
        }
    }
    return found;
}

/// What a player can press, drag or type in. While a dialog is open, only what is in that.
inline QList<QQuickItem*> controlsOn(const Driver& app)
{
    QQuickItem* window = app.window()->contentItem();
    QQuickItem* root = visibleItems(window, "QQuickPopupItem").value(0, window);
    QList<QQuickItem*> controls = visibleItems(root, "QQuickAbstractButton") +
                                  visibleItems(root, "QQuickSlider") + visibleItems(root, "QQuickTextInput") +
                                  visibleItems(root, "QQuickTextEdit");
    for (QQuickItem* control : visibleItems(root, "QQuickControl")) {
        if (control->property("plotWidth").isValid()) {
            controls.append(control); // A chart.
        }
    }
    return controls;
}

} // namespace dotcade::testing
