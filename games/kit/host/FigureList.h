#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// A number with its name, ready to show: "Moves left", "19".
struct Figure {
    QString label;
    QString value;
    /// A few plain words on what it means, where that is not obvious.
    QString note;

    bool operator==(const Figure&) const = default;
};

/// Figures for a Repeater, with the roles `label`, `value` and `note`.
class FigureList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models fill figure lists")

public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Figure>& figures() const { return m_figures; }
    /// Signals only the rows that differ, so an unchanged screen draws nothing.
    void setFigures(const QList<Figure>& figures);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    enum Role { LabelRole = Qt::UserRole, ValueRole, NoteRole };

    QList<Figure> m_figures;
};

} // namespace dotcade
