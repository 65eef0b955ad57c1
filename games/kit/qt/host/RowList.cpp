#include "host/RowList.h"

#include <QMetaProperty>

namespace dotcade {

QVariant RowList::data(const QModelIndex& index, int role) const
{
    return m_rowType.property(role - Qt::UserRole).readOnGadget(rowAt(index.row()));
}

QHash<int, QByteArray> RowList::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int property = 0; property < m_rowType.propertyCount(); ++property) {
        names[Qt::UserRole + property] = m_rowType.property(property).name();
    }
    return names;
}

} // namespace dotcade
