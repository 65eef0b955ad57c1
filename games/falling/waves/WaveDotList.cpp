#include "waves/WaveDotList.h"

#include "FieldUnits.h"
#include "rules/waves/Reach.h"

namespace dotcade::falling {
namespace {

WaveDotRow rowOf(const WaveDot& dot, const WavesRules& rules)
{
    const bool isLiveBurst = dot.kind == Kind::Burst && !dot.popsAt;
    return {.id = dot.id,
            .kind = static_cast<int>(dot.kind),
            .diameter = dot.diameter,
            .colour = dot.colour,
            .centre = toUnits(dot.centre(rules.now())),
            .spent = mustBeHit(dot.kind) && !rules.isThreat(dot),
            .catches = isLiveBurst ? static_cast<int>(chainOf(dot, rules.dots(), rules.now()).size()) : 0};
}

} // namespace

int WaveDotList::burstReach() const
{
    return BurstReach;
}

void WaveDotList::follow(const WavesRules& rules)
{
    const int before = count();
    for (int row = before - 1; row >= 0; --row) {
        if (std::ranges::count(rules.dots(), m_rows[row].id, &WaveDot::id) == 0) {
            beginRemoveRows({}, row, row);
            m_rows.removeAt(row);
            endRemoveRows();
        }
    }
    // Both lists are in the order of appearance, so what is left are the rules' first dots.
    int row = 0;
    for (const WaveDot& dot : rules.dots()) {
        const WaveDotRow shown = rowOf(dot, rules);
        if (row == count()) {
            beginInsertRows({}, row, row);
            m_rows.append(shown);
            endInsertRows();
        } else if (WaveDotRow old = std::exchange(m_rows[row], shown); old != shown) {
            // In most frames a dot only moves, and the view then need not read its other roles again.
            static const QList<int> placeOnly{roleNames().key("centre")};
            old.centre = shown.centre;
            emit dataChanged(index(row), index(row), old == shown ? placeOnly : QList<int>());
        }
        ++row;
    }
    if (count() != before) {
        emit countChanged();
    }
}

void WaveDotList::reset(const WavesRules& rules)
{
    beginResetModel();
    m_rows.clear();
    endResetModel();
    emit countChanged();
    follow(rules);
}

} // namespace dotcade::falling
