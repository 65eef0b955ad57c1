#pragma once

#include "Wording.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// One move of a review, beside the coach's.
class ReviewedMove : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A reviewer makes them")
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString cost READ cost CONSTANT)
    Q_PROPERTY(QString reason READ reason CONSTANT)
    Q_PROPERTY(QList<int> colours READ colours CONSTANT)
    Q_PROPERTY(QList<int> played READ played CONSTANT)
    Q_PROPERTY(QList<int> best READ best CONSTANT)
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
    QString title() const { return tr("Move %L1: %2").arg(m_index + 1).arg(Wording::grade(m_assessment)); }
    QString cost() const { return Wording::cost(m_assessment); }
    QString reason() const { return Wording::reason(m_assessment.reason); }
    QList<int> colours() const { return toList(m_assessment.turn.board.colours()); }
    QList<int> played() const { return toList(m_assessment.turn.played); }
    QList<int> best() const { return toList(m_assessment.judgement.best); }
    QString playedRoute() const { return Wording::route(m_assessment.turn.played); }
    QString bestRoute() const { return Wording::route(m_assessment.judgement.best); }

private:
    static QList<int> toList(const auto& numbers) { return {numbers.begin(), numbers.end()}; }

    int m_index;
    Assessment m_assessment;
};

} // namespace dotcade::connect
