#pragma once

#include "rules/Dot.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace dotcade::falling {

/// The dots as rows, each at a fixed place on one sheet that slides down the field. A frame changes `slide`
/// and nothing else, however many dots there are.
class DotList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the list")
    Q_PROPERTY(double slide READ slide NOTIFY slideChanged)
    Q_PROPERTY(int smallestDiameter READ smallestDiameter CONSTANT)
    Q_PROPERTY(int largestDiameter READ largestDiameter CONSTANT)

public:
    enum Role { DotIdRole = Qt::UserRole, DiameterRole, ColourRole, SheetXRole, SheetYRole };

    using QAbstractListModel::QAbstractListModel;

    /// Where the sheet's origin is on the field, in field units.
    double slide() const;
    int smallestDiameter() const { return SmallestDiameter; }
    int largestDiameter() const { return LargestDiameter; }

    void reset(const std::vector<Dot>& dots, Distance fallen);
    void append(const Dot& dot);
    void remove(const Dot& dot);
    void setFallen(Distance fallen);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void slideChanged();

private:
    QList<Dot> m_dots;
    Distance m_origin = 0;
    Distance m_fallen = 0;
};

} // namespace dotcade::falling
