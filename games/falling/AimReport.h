#pragma once

#include "host/RowList.h"
#include "rules/Tally.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace dotcade::falling {

/// A press, measured from its dot's centre in that dot's radii.
struct PressRow {
    Q_GADGET
    Q_PROPERTY(QPointF place MEMBER place)
    Q_PROPERTY(bool hit MEMBER hit)

public:
    QPointF place;
    bool hit = false;

    bool operator==(const PressRow&) const = default;
};

/// A range of diameters.
struct SizeRow {
    Q_GADGET
    Q_PROPERTY(int smallest MEMBER smallest)
    Q_PROPERTY(int largest MEMBER largest)
    Q_PROPERTY(int hits MEMBER hits)
    Q_PROPERTY(int escapes MEMBER escapes)

public:
    int smallest = 0;
    int largest = 0;
    int hits = 0;
    int escapes = 0;

    bool operator==(const SizeRow&) const = default;
};

/// What a finished round says about the player's aim, ready to show.
class AimReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the report")
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString finding READ finding NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(dotcade::RowList* presses READ presses CONSTANT)
    Q_PROPERTY(dotcade::RowList* sizes READ sizes CONSTANT)

public:
    enum class Habit { Unknown, Above, Below, Left, Right, Hasty, SkipsSmallDots, Centred };
    Q_ENUM(Habit)

    /// Fewer presses than this say nothing about the aim.
    static constexpr std::size_t FewestAims = 10;
    /// The accuracy is in percent.
    static constexpr int HastyBelowAccuracy = 70;

    using QObject::QObject;

    void setTally(const Tally& tally);

    /// Returns the one thing most worth working on.
    Habit habit() const { return m_habit; }
    QString summary() const;
    /// These put the habit in plain words, and say what to do about it.
    QString finding() const;
    QString advice() const;
    /// It holds the latest presses.
    RowListOf<PressRow>* presses() { return &m_presses; }
    RowListOf<SizeRow>* sizes() { return &m_sizes; }

signals:
    void changed();

private:
    Habit findHabit() const;
    void fillLists();

    Tally m_tally;
    RowListOf<PressRow> m_presses;
    RowListOf<SizeRow> m_sizes;
    /// This is the mean offset in px along each axis, or 0 where chance could explain it.
    QPointF m_bias;
    Habit m_habit = Habit::Unknown;
};

} // namespace dotcade::falling
