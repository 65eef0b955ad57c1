#pragma once

#include "review/MoveList.h"
#include "review/SecondTry.h"

namespace dotcade::connect {

/// Reviews a finished round in the background, and then leads through its lessons. Its view creates it, so
/// leaving the page cancels the work.
class Reviewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(State state READ state NOTIFY stateChanged)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY stateChanged)
    Q_PROPERTY(int movesDone READ movesDone NOTIFY progressed)
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    Q_PROPERTY(dotcade::connect::MoveList* moves READ moves CONSTANT)
    Q_PROPERTY(int lessonCount READ lessonCount NOTIFY stateChanged)
    Q_PROPERTY(int lesson READ lesson NOTIFY lessonChanged)
    Q_PROPERTY(bool hasNextLesson READ hasNextLesson NOTIFY lessonChanged)
    Q_PROPERTY(dotcade::connect::SecondTry* secondTry READ secondTry CONSTANT)

public:
    enum State { Working, Cancelled, Ready };
    Q_ENUM(State)

    using QObject::QObject;

    Q_INVOKABLE void start(dotcade::connect::ConnectModel* model);
    Q_INVOKABLE void cancel();
    /// These two put a position on the second try's board.
    Q_INVOKABLE void openLesson(int lesson);
    Q_INVOKABLE void tryOpenedMove();

    State state() const { return m_state; }
    int moveCount() const { return m_moveCount; }
    int movesDone() const { return m_movesDone; }
    FigureList* figures() { return &m_figures; }
    MoveList* moves() { return &m_moves; }
    int lessonCount() const { return static_cast<int>(m_lessons.size()); }
    /// It counts from 0, and is -1 while the board shows no lesson.
    int lesson() const { return m_lesson; }
    bool hasNextLesson() const { return m_lesson >= 0 && m_lesson + 1 < lessonCount(); }
    SecondTry* secondTry() { return &m_secondTry; }

signals:
    void stateChanged();
    void progressed();
    void lessonChanged();

private:
    void setMovesDone(int count);
    void show(const Review& review);
    void putOnBoard(const ReviewedMove* move, int lesson);
    void enter(State state);

    State m_state = Working;
    int m_moveCount = 0;
    int m_movesDone = 0;
    int m_score = 0;
    MoveList m_moves;
    /// It holds each lesson's move.
    QList<int> m_lessons;
    int m_lesson = -1;
    FigureList m_figures;
    SecondTry m_secondTry;
    /// The review is cancelled once this is gone.
    std::optional<QObject> m_work;
};

} // namespace dotcade::connect
