#include "host/FigureList.h"

namespace dotcade {

void FigureList::setFigures(const QList<Figure>& figures)
{
    if (figures.size() != m_figures.size()) {
        beginResetModel();
        m_figures = figures;
        endResetModel();
        return;
    }
    for (int row = 0; row < figures.size(); ++row) {
        if (m_figures[row] != figures[row]) {
            m_figures[row] = figures[row];
            emit dataChanged(index(row), index(row));
        }
    }
}

int FigureList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_figures.size());
}

QVariant FigureList::data(const QModelIndex& index, int role) const
{
    const Figure& figure = m_figures[index.row()];
    switch (role) {
    case LabelRole:
        return figure.label;
    case ValueRole:
        return figure.value;
    case NoteRole:
        return figure.note;
    default:
        return {};
    }
}

QHash<int, QByteArray> FigureList::roleNames() const
{
    return {{LabelRole, "label"}, {ValueRole, "value"}, {NoteRole, "note"}};
}

} // namespace dotcade
