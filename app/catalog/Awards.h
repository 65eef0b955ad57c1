#pragma once

#include "Game.h"

#include <QCoreApplication>

namespace dotcade {

inline constexpr int MedalCount = 5;
inline constexpr int MostStars = 3;

/// Says what scores earn in one mode. Medals and stars follow from scores alone, so nothing stores them.
class Awards {
    Q_DECLARE_TR_FUNCTIONS(Awards)

public:
    Awards(const Game& game, const QString& mode) : m_mode(game.factsOf(mode)), m_table(game.table(mode)) {}

    /// Medals count from 1 for the easiest, and 0 has no name.
    static QString medalName(int medal);

    bool hasMedals() const { return !m_mode.medals.isEmpty(); }
    /// Counts how many of the medals a ranked score earns.
    int medal(std::optional<int> score) const;
    int scoreFor(int medal) const { return m_mode.medals[medal - 1]; }
    /// Says how close a score is to the medal above its own, from 0 to 1.
    double nearness(int score) const;

    /// A solution with a hint earns a single star, and so does any while par is not proved.
    static int stars(const LevelInfo& level, const Table& table, int score, bool helped);

private:
    ModeInfo m_mode;
    Table m_table;
};

} // namespace dotcade
