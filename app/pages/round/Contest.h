#pragma once

#include "Game.h"

#include <QCoreApplication>

namespace dotcade {

/// Holds how two finished rounds on one seed compare, in words for the player.
struct Contest {
    Q_DECLARE_TR_FUNCTIONS(Contest)

public:
    static Contest between(const Game& game, const QString& mode, std::optional<int> mine,
                           std::optional<int> theirs, const QString& rival);

    /// These two are empty where there is no contest.
    QString verdict;
    QString scores;
    bool isWon = false;
};

} // namespace dotcade
