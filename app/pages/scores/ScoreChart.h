#pragma once

#include "Game.h"
#include "Progress.h"
#include "host/ChartModel.h"

#include <QCoreApplication>

namespace dotcade {

/// Lays a game's scores out and words them, for a ChartModel to show.
class ScoreChart {
    Q_DECLARE_TR_FUNCTIONS(ScoreChart)

public:
    enum class Marks { PersonalBests, LastRound };

    ScoreChart(const Game& game, QString mode) : m_game(game), m_mode(std::move(mode)) {}

    /// For a DotChart.
    ChartContent of(const Progress& progress, Marks marks) const;
    /// For a BarChart.
    ChartContent of(const Spread& spread) const;

private:
    QString format(double score) const;
    QString describeTrend(const Progress& progress) const;

    const Game& m_game;
    QString m_mode;
};

} // namespace dotcade
