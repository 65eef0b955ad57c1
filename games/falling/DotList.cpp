#include "DotList.h"

#include "FieldUnits.h"

namespace dotcade::falling {
namespace {

// The scene graph places items with floats, which hours of sliding would make too coarse.
constexpr Distance LongestSlide = 30'000 * Pixel;

} // namespace

double DotList::slide() const
{
    return toUnits(m_fallen - m_origin);
}

void DotList::reset(const std::vector<Dot>& dots, Distance fallen)
{
    beginResetModel();
    m_dots = QList<Dot>(dots.begin(), dots.end());
    m_origin = fallen;
    m_fallen = fallen;
    endResetModel();
    emit slideChanged();
}

void DotList::append(const Dot& dot)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_dots.append(dot);
    endInsertRows();
}

void DotList::remove(const Dot& dot)
{
    const auto row = static_cast<int>(m_dots.indexOf(dot));
    beginRemoveRows({}, row, row);
    m_dots.removeAt(row);
    endRemoveRows();
}

void DotList::setFallen(Distance fallen)
{
    if (fallen == m_fallen) {
        return;
    }
    m_fallen = fallen;
    if (m_fallen - m_origin > LongestSlide) {
        m_origin = m_fallen;
        if (!m_dots.isEmpty()) {
            emit dataChanged(index(0), index(rowCount() - 1), {SheetYRole});
        }
    }
    emit slideChanged();
}

int DotList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_dots.size());
}

QVariant DotList::data(const QModelIndex& index, int role) const
{
    const Dot& dot = m_dots[index.row()];
    switch (role) {
    case DotIdRole:
        return dot.id;
    case DiameterRole:
        return dot.diameter;
    case ColourRole:
        return dot.colour;
    case SheetXRole:
        return dot.left;
    case SheetYRole:
        return toUnits(m_origin - dot.start);
    default:
        return {};
    }
}

QHash<int, QByteArray> DotList::roleNames() const
{
    return {{DotIdRole, "dotId"},
            {DiameterRole, "diameter"},
            {ColourRole, "colour"},
            {SheetXRole, "sheetX"},
            {SheetYRole, "sheetY"}};
}

} // namespace dotcade::falling
