#pragma once

#include "rules/ConnectRules.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// The dots on screen. A dot keeps its entry for life, so a view can animate it from cell to cell.
class DotList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the dots")

public:
    /// EntryRowRole is where a dot first appears: above the field if it drops in.
    enum Role { DotIdRole = Qt::UserRole, ColourRole, RowRole, ColumnRole, EntryRowRole };
    enum class Entry { InPlace, FromAbove };

    using QAbstractListModel::QAbstractListModel;

    void clear();
    /// Removes, moves and adds entries until they match `dots`.
    void show(const Grid<Dot>& dots, Entry entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Placed {
        Dot dot;
        Cell cell = 0;
        double entryRow = 0;
    };

    /// Returns the cells that are filled afterwards.
    CellSet moveOrRemove(const Grid<Dot>& dots);
    void add(const Grid<Dot>& dots, CellSet cells, Entry entry);

    QList<Placed> m_dots;
};

} // namespace dotcade::connect
