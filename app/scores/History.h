#pragma once

#include "ScoreStore.h"

namespace dotcade {

/// As little of a round as a chart needs.
struct Sample {
    int score = 0;
    /// As `utcTime` takes it.
    qint64 playedAt = 0;
};

/// What one player has played in one mode.
class History {
public:
    struct Totals {
        int rounds = 0;
        Millis elapsed = 0;
    };

    History(ScoreStore& store, Table table, PlayerId player);

    /// Of every round, ranked or not.
    Totals totals();
    /// Every round, newest first.
    QList<StoredRound> rounds(int skip, int limit);

    /// The kinds of device among the ranked rounds, the latest used first.
    QStringList devices();
    /// The latest ranked rounds with this kind of device, oldest first.
    QList<Sample> samples(const QString& device, int limit,
                          qint64 until = std::numeric_limits<qint64>::max());
    /// All of them. Only the latest `timed` have a time, which halves the work in a long history.
    QList<Sample> everySample(const QString& device, int timed);
    /// When this score was first reached with this kind of device.
    qint64 firstTimeOf(const QString& device, int score);

private:
    QVariantList key(const QVariantList& more) const;

    ScoreStore& m_store;
    Table m_table;
    PlayerId m_player;
};

} // namespace dotcade
