#include "DuelWording.h"

#include "Wording.h"

#include <QLocale>

namespace dotcade::reaction {

QString DuelWording::name(int side)
{
    return side == 0 ? tr("Blue") : tr("Red");
}

QString DuelWording::tally(int first, int second)
{
    return QStringLiteral("%1–%2").arg(QLocale().toString(first), QLocale().toString(second));
}

QString DuelWording::reading(const DuelPoint& point, int side)
{
    if (const std::optional<int> time = point.timeOf(side)) {
        return Wording::time(*time);
    }
    if (point.ending == DuelPoint::Ending::FalseStart) {
        return point.winner == side ? tr("You waited") : tr("False start");
    }
    return point.ending == DuelPoint::Ending::Pending ? QString() : tr("No press");
}

QString DuelWording::spokenReading(const DuelPoint& point, int side)
{
    const QString shown = reading(point, side);
    return shown.isEmpty() ? shown : tr("%1: %2").arg(name(side), shown);
}

QString DuelWording::consequence(const DuelPoint& point, int side)
{
    if (!point.winner) {
        return point.ending == DuelPoint::Ending::Tie ? tr("A tie. Once more!") : tr("No point. Once more!");
    }
    if (point.winner == side) {
        return tr("Your point!");
    }
    const std::optional<int> own = point.timeOf(side);
    const std::optional<int> other = point.timeOf(opponentOf(side));
    return own && other ? tr("%1 slower").arg(Wording::time(*own - *other))
                        : tr("Point to %1").arg(name(*point.winner));
}

QString DuelWording::report(const DuelPoint& point, const DuelRules& rules)
{
    // The winner comes first, since the next wait may cut the speech short.
    const QStringList parts{
        point.winner ? tr("Point to %1").arg(name(*point.winner)) : consequence(point, 0),
        spokenReading(point, 0), spokenReading(point, 1),
        tr("%1 %L2, %3 %L4").arg(name(0)).arg(rules.pointsOf(0)).arg(name(1)).arg(rules.pointsOf(1))};
    return parts.join(". ");
}

QString DuelWording::verdict(const DuelRules& rules)
{
    const std::optional<int> winner = rules.winner();
    if (!winner) {
        return tr("Not played to the end");
    }
    return tr("%1 wins %2")
        .arg(name(*winner), tally(rules.pointsOf(*winner), rules.pointsOf(opponentOf(*winner))));
}

} // namespace dotcade::reaction
