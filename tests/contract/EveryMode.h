#pragma once

#include "GameCatalog.h"

#include <QTest>

namespace dotcade::testing {

/// Test data with a row, of `game` and `mode`, for every mode in the catalog. DOTCADE_ONLY_GAME picks one
/// game.
inline void addEveryMode()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("mode");
    const GameCatalog catalog;
    const QString only = qEnvironmentVariable("DOTCADE_ONLY_GAME");
    QVERIFY(only.isEmpty() || catalog.find(only));
    for (const Game* game : only.isEmpty() ? catalog.games() : QList{catalog.find(only)}) {
        for (const QString& mode : game->modeIds()) {
            QTest::newRow(qPrintable(game->id() + '/' + mode)) << game->id() << mode;
        }
    }
}

} // namespace dotcade::testing
