#pragma once

#include "GameCatalog.h"

#include <QTest>

namespace dotcade::testing {

/// Adds a row of test data for every mode in the catalog, and for a listed and a made level of each game that
/// has any. DOTCADE_ONLY_GAME picks one game. The label stands for the mode, since a made level's id may
/// change.
inline void addEveryMode()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("mode");
    QTest::addColumn<QString>("label");
    const GameCatalog catalog;
    const QString only = qEnvironmentVariable("DOTCADE_ONLY_GAME");
    QVERIFY(only.isEmpty() || catalog.find(only));
    for (const Game* game : only.isEmpty() ? catalog.games() : QList{catalog.find(only)}) {
        const auto addRow = [game](const QString& mode, const QString& label) {
            QVERIFY2(game->hasMode(mode), qPrintable(mode));
            QTest::newRow(qPrintable(game->id() + '/' + label)) << game->id() << mode << label;
        };
        for (const QString& mode : game->modeIds()) {
            addRow(mode, mode);
        }
        if (const QList<LevelGroup> groups = game->plugin().levels(); !groups.isEmpty()) {
            addRow(groups.last().levels.first().id, "listed-level");
        }
        if (game->levels() && !game->levels()->difficulties.isEmpty()) {
            addRow(game->plugin().makeLevel(0, 1), "made-level");
        }
    }
}

} // namespace dotcade::testing
