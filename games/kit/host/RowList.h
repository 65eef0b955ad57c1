#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// What QML sees of a RowListOf. Use it as a property's type, and as the model of a Repeater or a ListView.
class RowList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("C++ fills row lists")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    int count() const { return rowCount(); }

signals:
    void countChanged();
};

/// Rows for QML. `Row` is a Q_GADGET with operator==, and each of its properties is a role, which a delegate
/// takes as a required property of the same name and type.
template <typename Row>
class RowListOf : public RowList {
public:
    const QList<Row>& rows() const { return m_rows; }

    /// Signals only what differs, so that delegates keep their focus and an unchanged screen draws nothing.
    void setRows(const QList<Row>& rows)
    {
        const int before = count();
        const auto after = static_cast<int>(rows.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.resize(after);
            endRemoveRows();
        }
        for (int row = 0; row < std::min(before, after); ++row) {
            if (m_rows[row] != rows[row]) {
                m_rows[row] = rows[row];
                emit dataChanged(index(row), index(row));
            }
        }
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows = rows;
            endInsertRows();
        }
        if (after != before) {
            emit countChanged();
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return Row::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&m_rows[index.row()]);
    }

    QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        for (int property = 0; property < Row::staticMetaObject.propertyCount(); ++property) {
            names[Qt::UserRole + property] = Row::staticMetaObject.property(property).name();
        }
        return names;
    }

private:
    QList<Row> m_rows;
};

} // namespace dotcade
