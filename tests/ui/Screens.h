#pragma once

#include "support/Play.h"

#include <QTest>

namespace dotcade::testing {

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
    arcade.showScores();
    visitPage("empty scores");
    for (Game* game : arcade.catalog()->games()) {
        for (const QString& mode : game->modeIds()) {
            const QString name = game->id() + '/' + mode;
            app.open(game->id(), mode);
            visit(name + " opened");
            app.round().start();
            visit(name + " running");
            app.round().pause();
            visit(name + " paused");
            app.round().resume();
            playToTheEnd(app);
            visit(name + " results");
            arcade.showRound(qobject_cast<RoundPage*>(arcade.page())->result()->uid());
            visit(name + " recap");
            qobject_cast<RoundPage*>(arcade.page())->watch();
            visitPage(name + " replay");
            arcade.back();
            arcade.back();
        }
        arcade.showTable(game, game->modeIds().last());
        visitPage(game->id() + " table");
    }
    arcade.showScores();
    visitPage("scores");
    arcade.showChallenge();
    visitPage("challenge");
    arcade.showSettings();
    visitPage("settings");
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

} // namespace dotcade::testing
