#pragma once

#include "host/ChartModel.h"
#include "review/ReviewedMove.h"

namespace dotcade::connect {

/// Every move of a review, of which one is open. The chart shows the stretch around that one, so that its
/// bars can be read and pressed however long the round was.
class MoveList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A reviewer owns the list")
    Q_PROPERTY(dotcade::ChartModel* chart READ chart CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(dotcade::connect::ReviewedMove* opened READ opened NOTIFY changed)
    Q_PROPERTY(QString stretch READ stretch NOTIFY changed)

public:
    static constexpr int MostBars = 30;

    void show(const Review& review);

    /// From 0. It stops at the first move and the last.
    Q_INVOKABLE void open(int index);
    Q_INVOKABLE void openPickedBar() { open(m_firstBar + m_chart.current()); }
    /// Goes on by so many stretches, or back.
    Q_INVOKABLE void turn(int stretches);

    ChartModel* chart() { return &m_chart; }
    int count() const { return static_cast<int>(m_moves.size()); }
    /// These two are null unless there is such a move.
    ReviewedMove* at(int index) const { return m_moves.value(index); }
    ReviewedMove* opened() const { return at(m_opened); }
    /// "Moves 31 to 60 of 200". Empty if the chart shows them all.
    QString stretch() const;

signals:
    void changed();

private:
    int barCount() const { return std::min(MostBars, count()); }
    void chartFrom(int first);

    QList<ReviewedMove*> m_moves;
    int m_opened = 0;
    int m_firstBar = 0;
    /// The loss that fills the chart's height, in every stretch alike.
    double m_fullLoss = 0;
    QString m_summary;
    ChartModel m_chart;
};

} // namespace dotcade::connect
