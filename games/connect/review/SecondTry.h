#pragma once

#include "ConnectPlugin.h"
#include "board/ConnectModel.h"
#include "review/Demonstration.h"
#include "review/ReviewedMove.h"

namespace dotcade::connect {

/// A reviewed position, for the player to try and the coach to play out. It is a round of one move, which the
/// host never sees and so never stores.
class SecondTry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A reviewer owns the second try")
    Q_PROPERTY(dotcade::connect::ConnectModel* model READ model CONSTANT)
    Q_PROPERTY(Step step READ step NOTIFY stepped)
    Q_PROPERTY(QString headline READ headline NOTIFY stepped)
    Q_PROPERTY(QString detail READ detail NOTIFY stepped)
    Q_PROPERTY(QString routes READ routes NOTIFY stepped)
    Q_PROPERTY(QList<int> faintLine READ faintLine NOTIFY stepped)
    Q_PROPERTY(int faintColour READ faintColour NOTIFY stepped)
    Q_PROPERTY(QList<int> ringed READ ringed NOTIFY stepped)

public:
    /// After `Trying`, the player's move is `Judging`, and then the coach's (`Found`) or another (`Tried`).
    /// The coach's own move is `Showing`, and then `Shown`.
    enum Step { Closed, Trying, Judging, Tried, Found, Showing, Shown };
    Q_ENUM(Step)

    SecondTry();

    void setTime(TimeSource time) { m_time = std::move(time); }
    void begin(const ReviewedMove& move);
    Q_INVOKABLE void tryAgain();
    Q_INVOKABLE void showCoachsMove();

    ConnectModel* model() { return &m_model; }
    Demonstration& demonstration() { return m_demonstration; }
    Step step() const { return m_step; }
    QString headline() const;
    QString detail() const;
    /// The line and the rings that the words speak of, for a screen reader.
    QString routes() const;
    /// The move from the round, while the player looks for another, or the coach's while it is drawn.
    QList<int> faintLine() const;
    int faintColour() const;
    /// Where the dots of the coach's reason are now, once that has been given.
    QList<int> ringed() const;

signals:
    void stepped();

private:
    struct OneMovePlugin : ConnectPlugin {
        std::unique_ptr<Rules> createRules(const QString& mode, Seed seed) const override;

        Board board;
    };

    /// No score and no moves left are spoken, since neither means anything here.
    struct OneMoveModel : ConnectModel {
        using ConnectModel::ConnectModel;

    protected:
        QList<Figure> liveFigures() const override { return {}; }
    };

    /// Leaves the round paused, so that it takes no input.
    void putPositionBack();
    void judgeMove();
    void showJudgement(const Assessment& attempt);
    void playCoachsMove();
    void enter(Step step);
    void speak() const;

    OneMovePlugin m_plugin;
    Round m_round;
    OneMoveModel m_model;
    Demonstration m_demonstration;
    TimeSource m_time = steadyTime;
    Step m_step = Closed;
    int m_index = 0;
    Assessment m_first;
    Assessment m_attempt;
    /// A judgement is dropped once this is gone.
    std::optional<QObject> m_judging;
};

} // namespace dotcade::connect
