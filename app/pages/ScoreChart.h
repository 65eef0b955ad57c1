#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

class Game;
struct Progress;
struct Spread;

/// Scores laid out and worded for the controls DotChart and BarChart, which describe the lists.
class ScoreChart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pages fill charts")
    Q_PROPERTY(int rounds MEMBER m_rounds NOTIFY changed)
    Q_PROPERTY(QVariantList points MEMBER m_points NOTIFY changed)
    Q_PROPERTY(QVariantList ticks MEMBER m_ticks NOTIFY changed)
    Q_PROPERTY(QString trend MEMBER m_trend NOTIFY changed)
    /// The point to read out until the player picks another.
    Q_PROPERTY(int usual MEMBER m_usual NOTIFY changed)
    Q_PROPERTY(QString start MEMBER m_start NOTIFY changed)
    Q_PROPERTY(QString end MEMBER m_end NOTIFY changed)
    /// The chart in words.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)

public:
    enum class Marks { PersonalBests, LastRound };

    explicit ScoreChart(const Game& game) : m_game(game) {}

    void show(const Progress& progress, Marks marks);
    void show(const Spread& spread);

signals:
    void changed();

private:
    void reset(int rounds);
    QString format(double score) const;
    QString describeTrend(const Progress& progress) const;

    const Game& m_game;
    int m_rounds = 0;
    QVariantList m_points;
    QVariantList m_ticks;
    QString m_trend;
    int m_usual = 0;
    QString m_start;
    QString m_end;
    QString m_summary;
};

} // namespace dotcade
