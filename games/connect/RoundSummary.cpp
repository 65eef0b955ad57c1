#include "RoundSummary.h"

#include <QLocale>

#include <algorithm>

namespace dotcade::connect {
namespace {

int highestPoints(const std::vector<Clearing>& moves)
{
    return moves.empty() ? 0 : std::ranges::max(moves, {}, &Clearing::points).points();
}

} // namespace

void RoundSummary::summarize(const ConnectRules& rules)
{
    beginResetModel();
    m_movesLeftOut = std::max(0, rules.moves() - MostRows);
    m_moves.assign(rules.history().begin() + m_movesLeftOut, rules.history().end());
    endResetModel();

    const QLocale locale;
    const double pointsPerMove = static_cast<double>(rules.score()) / std::max(1, rules.moves());
    m_figures.setFigures({{tr("Dots cleared"), locale.toString(rules.dotsCleared())},
                          {tr("Loops"), locale.toString(rules.loops())},
                          {tr("Moves"), locale.toString(rules.moves())},
                          {tr("Points per move"), locale.toString(pointsPerMove, 'f', 1)},
                          {tr("Best move"), locale.toString(highestPoints(rules.history()))},
                          {tr("Reshuffles"), locale.toString(rules.reshuffles())}});
    emit changed();
}

int RoundSummary::mostPoints() const
{
    return highestPoints(m_moves);
}

int RoundSummary::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
}

QVariant RoundSummary::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Clearing& move = m_moves[index.row()];
    switch (role) {
    case NumberRole:
        return m_movesLeftOut + index.row() + 1;
    case PointsRole:
        return move.points();
    case ColourRole:
        return int{move.colour};
    case ByLoopRole:
        return move.byLoop;
    default:
        return {};
    }
}

QHash<int, QByteArray> RoundSummary::roleNames() const
{
    return {{NumberRole, "number"}, {PointsRole, "points"}, {ColourRole, "colour"}, {ByLoopRole, "byLoop"}};
}

} // namespace dotcade::connect
