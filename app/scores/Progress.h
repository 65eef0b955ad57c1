#pragma once

#include "History.h"

namespace dotcade {

/// The smallest of 1, 2, 5, 10, 20 and so on that cuts `span` into at most `parts`.
qint64 roundStep(double span, int parts);

/// Scores in the order of play, reduced to what a chart can show.
struct Progress {
    static constexpr int MostPoints = 100;

    /// One round, or the mean of the rounds `first` to `last`. They count from 0.
    struct Point {
        int first = 0;
        int last = 0;
        double score = 0;
        qint64 playedAt = 0;
        bool personalBest = false;

        double middle() const { return (first + last) / 2.0; }
    };

    static Progress of(const QList<Sample>& samples, const Table& table);
    /// From `History::everySample`, with the times that those lack and a chart shows.
    static Progress of(const QList<Sample>& samples, const Table& table, History& history,
                       const QString& device);

    int rounds = 0;
    qint64 start = 0;
    qint64 end = 0;
    /// How often a round beat all before it. The first round counts.
    int personalBests = 0;
    /// In order. Where rounds are grouped, a group's best personal best has a point of its own.
    QList<Point> points;
    /// A smoothed score at even steps from the first round to the last. Empty under three rounds.
    QList<double> trend;
};

/// How the scores are spread.
struct Spread {
    static Spread of(const QList<Sample>& samples, const Table& table);

    int rounds = 0;
    int best = 0;
    double mean = 0;
    double median = 0;
    /// The middle half lies between these.
    double lowerQuartile = 0;
    double upperQuartile = 0;
    /// Bin n counts the scores from `start + n * step` up to the next bin.
    qint64 start = 0;
    qint64 step = 1;
    QList<int> bins;
};

} // namespace dotcade
