#pragma once

#include "host/RowList.h"
#include "rules/waves/WavesRules.h"

#include <QPointF>

namespace dotcade::falling {

/// A dot of Waves as it stands now, in field units.
struct WaveDotRow {
    Q_GADGET
    Q_PROPERTY(int kind MEMBER kind)
    Q_PROPERTY(int diameter MEMBER diameter)
    Q_PROPERTY(int colour MEMBER colour)
    Q_PROPERTY(QPointF centre MEMBER centre)
    Q_PROPERTY(bool spent MEMBER spent)
    Q_PROPERTY(int catches MEMBER catches)

public:
    int id = 0;
    /// A `WaveDotList::Look`.
    int kind = 0;
    int diameter = 0;
    int colour = 0;
    QPointF centre;
    /// Its formation has taken a life already, so it can escape for free.
    bool spent = false;
    /// For a burst: how many dots a press would pop.
    int catches = 0;

    bool operator==(const WaveDotRow&) const = default;
};

/// The dots of Waves as rows. A dot keeps its row for life, so a frame only moves items.
class WaveDotList : public dotcade::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the list")
    Q_PROPERTY(int burstReach READ burstReach CONSTANT)

public:
    /// `Kind`, for QML.
    enum Look { Plain, Burst, Splitter, Spike };
    Q_ENUM(Look)

    WaveDotList() : RowList(WaveDotRow::staticMetaObject) {}

    int count() const override { return static_cast<int>(m_rows.size()); }
    const QList<WaveDotRow>& rows() const { return m_rows; }
    int burstReach() const;

    /// Shows a later state of the same round.
    void follow(const WavesRules& rules);
    /// Shows any state of any round.
    void reset(const WavesRules& rules);

protected:
    const void* rowAt(int row) const override { return &m_rows[row]; }

private:
    QList<WaveDotRow> m_rows;
};

} // namespace dotcade::falling
