#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Hands QML a list whose rows are Q_GADGETs. Each property of the gadget is a role, which a delegate takes
/// as a required property of the same name and type. Give a Q_PROPERTY this type, and fill a RowListOf.
class RowList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("C++ fills row lists")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    virtual int count() const = 0;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

protected:
    explicit RowList(const QMetaObject& rowType) : m_rowType(rowType) {}

    /// Points to a gadget of the row type.
    virtual const void* rowAt(int row) const = 0;

private:
    const QMetaObject& m_rowType;
};

/// Holds the rows of a RowList. `Row` needs operator==.
template <typename Row>
class RowListOf : public RowList {
public:
    RowListOf() : RowList(Row::staticMetaObject) {}

    int count() const override { return static_cast<int>(m_rows.size()); }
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

protected:
    const void* rowAt(int row) const override { return &m_rows[row]; }

private:
    QList<Row> m_rows;
};

} // namespace dotcade
