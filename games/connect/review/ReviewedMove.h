#pragma once

#include "Wording.h"
#include "review/CellList.h"
#include "review/ReviewWording.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// One move of a review, beside the coach's.
class ReviewedMove : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A reviewer makes them")
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString verdict READ verdict CONSTANT)
    Q_PROPERTY(QString reason READ reason CONSTANT)
    Q_PROPERTY(QList<int> colours READ colours CONSTANT)
    Q_PROPERTY(QList<int> played READ played CONSTANT)
    Q_PROPERTY(QList<int> best READ best CONSTANT)
    /// The dots, beside those it clears, that the coach's reason speaks of.
    Q_PROPERTY(QList<int> ringed READ ringed CONSTANT)
    Q_PROPERTY(QString playedRoute READ playedRoute CONSTANT)
    Q_PROPERTY(QString bestRoute READ bestRoute CONSTANT)

public:
    ReviewedMove(int index, Assessment assessment, QObject* parent)
        : QObject(parent), m_index(index), m_assessment(std::move(assessment))
    {
    }

    const Assessment& assessment() const { return m_assessment; }
    /// From 0.
    int index() const { return m_index; }
    QString title() const
    {
        return tr("Move %L1: %2").arg(m_index + 1).arg(ReviewWording::grade(m_assessment));
    }
    QString verdict() const { return ReviewWording::verdict(m_assessment); }
    QString reason() const { return ReviewWording::coachsCase(m_assessment); }
    QList<int> colours() const { return toList(m_assessment.decision.board.colours()); }
    QList<int> played() const { return toList(m_assessment.decision.played); }
    QList<int> best() const { return toList(m_assessment.judgement.best); }
    QList<int> ringed() const { return inFallingOrder(m_assessment.reason.subjectsBefore); }
    QString playedRoute() const { return Wording::route(m_assessment.decision.played); }
    QString bestRoute() const { return Wording::route(m_assessment.judgement.best); }

private:
    static QList<int> toList(const auto& numbers) { return {numbers.begin(), numbers.end()}; }

    int m_index;
    Assessment m_assessment;
};

} // namespace dotcade::connect
