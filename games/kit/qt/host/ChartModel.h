#pragma once

#include "host/RowList.h"

#include <QPointF>
#include <QSizeF>

namespace dotcade {

/// Places a dot, a bar or a tick of an axis.
struct ChartPoint {
    Q_GADGET
    Q_PROPERTY(double across MEMBER across)
    Q_PROPERTY(double up MEMBER up)
    Q_PROPERTY(QString reading MEMBER reading)
    Q_PROPERTY(bool marked MEMBER marked)
    Q_PROPERTY(int colour MEMBER colour)

public:
    /// Both run from 0 to 1, starting at the bottom left.
    double across = 0;
    double up = 0;
    QString reading;
    /// It stands out, in a DotColour if the view has none of its own for that.
    bool marked = false;
    int colour = 0;

    bool operator==(const ChartPoint&) const = default;
};

/// Holds all that a chart shows.
struct ChartContent {
    /// They stand in order from the left.
    QList<ChartPoint> points;
    QList<ChartPoint> ticks;
    /// The trend is a Drawing's path in a square of size 1.
    QString trend;
    /// These stand under the two ends of the plot.
    QString start;
    QString end;
    /// The summary puts the chart in words.
    QString summary;
    /// This point is read out until the player picks another.
    int usual = 0;

    bool operator==(const ChartContent&) const = default;
};

/// Holds the state behind the controls Chart, DotChart and BarChart. Fill a ChartContent and `show` it.
class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models and pages fill charts")
    Q_PROPERTY(dotcade::RowList* points READ points CONSTANT)
    Q_PROPERTY(dotcade::RowList* ticks READ ticks CONSTANT)
    /// The length counts characters.
    Q_PROPERTY(int longestTick READ longestTick NOTIFY changed)
    Q_PROPERTY(QString trend READ trend NOTIFY changed)
    Q_PROPERTY(QString start READ start NOTIFY changed)
    Q_PROPERTY(QString end READ end NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// The point that is read out, its text and its place, and whether the player picked it.
    Q_PROPERTY(int current READ current NOTIFY currentChanged)
    Q_PROPERTY(QString reading READ reading NOTIFY currentChanged)
    Q_PROPERTY(QPointF place READ place NOTIFY currentChanged)
    Q_PROPERTY(bool picked READ isPicked NOTIFY currentChanged)

public:
    void show(const ChartContent& content);
    const ChartContent& content() const { return m_content; }

    RowList* points() { return &m_points; }
    RowList* ticks() { return &m_ticks; }
    int longestTick() const;
    QString trend() const { return m_content.trend; }
    QString start() const { return m_content.start; }
    QString end() const { return m_content.end; }
    QString summary() const { return m_content.summary; }
    int current() const { return m_picked.value_or(m_content.usual); }
    QString reading() const { return m_content.points.value(current()).reading; }
    QPointF place() const;
    bool isPicked() const { return m_picked.has_value(); }

    /// Stops at the first point and the last.
    Q_INVOKABLE void pick(int index);
    /// `place` is as a point's, and `weights` says how much a distance counts in each direction.
    Q_INVOKABLE void pickNearest(QPointF place, QSizeF weights);

signals:
    void changed();
    void currentChanged();

private:
    ChartContent m_content;
    RowListOf<ChartPoint> m_points;
    RowListOf<ChartPoint> m_ticks;
    std::optional<int> m_picked;
};

} // namespace dotcade
