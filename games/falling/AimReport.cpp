#include "AimReport.h"

#include "FieldUnits.h"
#include "core/Statistics.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <span>

namespace dotcade::falling {
namespace {

constexpr std::size_t MostPlotted = 200;

/// The mean offset along an axis, if it is large enough to matter and too steady to be chance.
double biasAlong(auto axis, std::span<const Aim> aims)
{
    constexpr double SmallestBias = 2;
    constexpr double StandardErrors = 2.5;
    std::vector<double> offsets;
    offsets.reserve(aims.size());
    for (const Aim& aim : aims) {
        offsets.push_back(toUnits(aim.offset.*axis));
    }
    const double mean = statistics::mean(offsets);
    const double threshold = std::max(SmallestBias, StandardErrors * statistics::standardError(offsets));
    return std::abs(mean) >= threshold ? mean : 0;
}

} // namespace

void AimReport::setTally(const Tally& tally)
{
    m_tally = tally;
    m_bias = {biasAlong(&Vector::x, tally.aims()), biasAlong(&Vector::y, tally.aims())};
    m_habit = findHabit();
    fillLists();
    emit changed();
}

AimReport::Habit AimReport::findHabit() const
{
    if (m_tally.aims().size() < FewestAims) {
        return Habit::Unknown;
    }
    if (std::abs(m_bias.x()) > std::abs(m_bias.y())) {
        return m_bias.x() < 0 ? Habit::Left : Habit::Right;
    }
    if (m_bias.y() != 0) {
        return m_bias.y() < 0 ? Habit::Above : Habit::Below;
    }
    if (m_tally.accuracy() < HastyBelowAccuracy) {
        return Habit::Hasty;
    }
    const SizeBand& smallest = m_tally.bands().front();
    return smallest.escapes > smallest.hits ? Habit::SkipsSmallDots : Habit::Centred;
}

QString AimReport::summary() const
{
    const QLocale locale;
    const std::optional<int> accuracy = m_tally.accuracy();
    if (!accuracy) {
        return {};
    }
    //: The accuracy, then the presses that hit and all presses: "Accuracy 92% · 46 of 50".
    return tr("Accuracy %1% · %2 of %3")
        .arg(locale.toString(*accuracy), locale.toString(m_tally.hits()),
             locale.toString(m_tally.hits() + m_tally.misses()));
}

QString AimReport::finding() const
{
    const QString pixels = QLocale().toString(qRound(std::max(std::abs(m_bias.x()), std::abs(m_bias.y()))));
    switch (m_habit) {
    case Habit::Above:
        return tr("You press above the dots, by %1 px on average.").arg(pixels);
    case Habit::Below:
        return tr("You press below the dots, by %1 px on average.").arg(pixels);
    case Habit::Left:
        return tr("You press left of the dots, by %1 px on average.").arg(pixels);
    case Habit::Right:
        return tr("You press right of the dots, by %1 px on average.").arg(pixels);
    case Habit::Hasty:
        return tr("Your misses scatter to all sides.");
    case Habit::SkipsSmallDots:
        return tr("Most of the smallest dots got away.");
    case Habit::Centred:
        return tr("Your aim is well centred.");
    case Habit::Unknown:
        break;
    }
    return tr("Too few presses to judge your aim.");
}

QString AimReport::advice() const
{
    switch (m_habit) {
    case Habit::Above:
        return tr("A dot keeps falling while you press. Aim at its lower half and let it come to you.");
    case Habit::Below:
        return tr("You lead the dots further than they fall. Aim closer to the centre.");
    case Habit::Left:
        return tr("Aim a little further right, and let your hand stop before you press.");
    case Habit::Right:
        return tr("Aim a little further left, and let your hand stop before you press.");
    case Habit::Hasty:
        return tr("Slow down a little: a second try takes longer than a careful first one.");
    case Habit::SkipsSmallDots:
        return tr("Go for them first: one pays as much as four to ten of the largest.");
    case Habit::Centred:
        return tr("Now gain speed: look for the next dot while you press this one.");
    case Habit::Unknown:
        break;
    }
    return tr("Press at least ten dots in a round to get a tip.");
}

void AimReport::fillLists()
{
    const std::span aims(m_tally.aims());
    QList<PressRow> presses;
    for (const Aim& aim : aims.last(std::min(aims.size(), MostPlotted))) {
        presses.append({toUnits(aim.offset) / toUnits(aim.radius), aim.hit});
    }
    m_presses.setRows(presses);

    QList<SizeRow> sizes;
    for (const SizeBand& band : m_tally.bands()) {
        sizes.append({band.smallest, band.largest, band.hits, band.escapes});
    }
    m_sizes.setRows(sizes);
}

} // namespace dotcade::falling
