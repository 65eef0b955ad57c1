#pragma once

#include "host/ChartModel.h"
#include "review/SecondTry.h"

namespace dotcade::connect {

/// Reviews a finished round in the background. Its view creates it, so leaving the page cancels the work.
class Reviewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(State state READ state NOTIFY stateChanged)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY stateChanged)
    Q_PROPERTY(int movesDone READ movesDone NOTIFY progressed)
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    /// The points given away at each move. Mistakes are marked.
    Q_PROPERTY(dotcade::ChartModel* losses READ losses CONSTANT)
    Q_PROPERTY(QList<int> costliest READ costliest NOTIFY stateChanged)
    Q_PROPERTY(dotcade::connect::SecondTry* secondTry READ secondTry CONSTANT)

public:
    enum State { Working, Cancelled, Ready };
    Q_ENUM(State)

    explicit Reviewer(QObject* parent = nullptr);
    ~Reviewer() override { m_work.cancel(); }

    Q_INVOKABLE void start(dotcade::connect::ConnectModel* model);
    Q_INVOKABLE void cancel();
    /// Null unless the review is ready and has such a move.
    Q_INVOKABLE dotcade::connect::ReviewedMove* move(int index) const { return m_moves.value(index); }

    State state() const { return m_state; }
    int moveCount() const { return m_moveCount; }
    int movesDone() const { return m_movesDone; }
    FigureList* figures() { return &m_figures; }
    ChartModel* losses() { return &m_losses; }
    /// The indexes of up to three mistakes, the worst first.
    QList<int> costliest() const { return m_costliest; }
    SecondTry* secondTry() { return &m_secondTry; }

signals:
    void stateChanged();
    void progressed();

private:
    QString summary() const;
    void setMovesDone(int count);
    void show(const Review& review);
    void chart(const Review& review);
    void enter(State state);

    State m_state = Working;
    int m_moveCount = 0;
    int m_movesDone = 0;
    int m_score = 0;
    QList<ReviewedMove*> m_moves;
    QList<int> m_costliest;
    ChartModel m_losses;
    FigureList m_figures;
    SecondTry m_secondTry;
    QFutureWatcher<Review> m_work;
};

} // namespace dotcade::connect
