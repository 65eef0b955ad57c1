#pragma once

#include "rules/Tally.h"

#include <QObject>
#include <QPointF>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace dotcade::falling {

/// What a finished round says about the player's aim, ready to show.
class AimReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the report")
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString finding READ finding NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QVariantList presses READ presses NOTIFY changed)
    Q_PROPERTY(QVariantList sizes READ sizes NOTIFY changed)
    Q_PROPERTY(int largestCount READ largestCount NOTIFY changed)

public:
    enum class Habit { Unknown, Above, Below, Left, Right, Hasty, SkipsSmallDots, Centred };
    Q_ENUM(Habit)

    /// In percent.
    static constexpr int HastyBelowAccuracy = 70;

    using QObject::QObject;

    void setTally(const Tally& tally);

    /// The one thing most worth working on.
    Habit habit() const { return m_habit; }
    QString summary() const;
    /// The habit in plain words, and what to do about it.
    QString finding() const;
    QString advice() const;
    /// The latest presses as `{x, y, hit}`, measured from their dot's centre in its radii.
    QVariantList presses() const;
    /// `{smallest, largest, hits, escapes}` for each range of diameters.
    QVariantList sizes() const;
    /// The most dots that one range has seen, to scale a chart by.
    int largestCount() const;

signals:
    void changed();

private:
    Habit findHabit() const;

    Tally m_tally;
    /// The mean offset in px along each axis, or 0 where chance could explain it.
    QPointF m_bias;
    Habit m_habit = Habit::Unknown;
};

} // namespace dotcade::falling
