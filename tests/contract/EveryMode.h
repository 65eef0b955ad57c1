#pragma once

#include "GameCatalog.h"

#include <QTest>

namespace dotcade::testing {

/// Test data with a row, of `game` and `mode`, for every mode in the catalog.
inline void addEveryMode()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("mode");
    const GameCatalog catalog;
    for (const Game* game : catalog.games()) {
        for (const QString& mode : game->modeIds()) {
            QTest::newRow(qPrintable(game->id() + '/' + mode)) << game->id() << mode;
        }
    }
}

} // namespace dotcade::testing
