#include "FallingModel.h"

#include "FieldUnits.h"
#include "Sounds.h"
#include "host/Preferences.h"
#include "rules/Commands.h"

#include <QLocale>

#include <algorithm>

namespace dotcade::falling {
namespace {

constexpr auto SpeedKey = "speed";

} // namespace

FallingModel::FallingModel(Round& round, Preferences& preferences)
    : AimingModel(round), m_preferences(preferences)
{
    connect(&round, &Round::phaseChanged, this, &FallingModel::followPhase);
}

QString FallingModel::advice() const
{
    return m_report.habit() == AimReport::Habit::Unknown ? QString()
                                                         : m_report.finding() + ' ' + m_report.advice();
}

QString FallingModel::verdict() const
{
    if (round()->phase() != Round::Over) {
        return {};
    }
    const Tally& tally = rules().tally();
    if (tally.hits() == 0) {
        return tr("No dot was hit");
    }
    if (tally.misses() == 0) {
        return tr("Not one miss");
    }
    if (tally.aims().size() < AimReport::FewestAims) {
        return {};
    }
    if (tally.accuracy() >= 90) {
        return tr("Sharp aim");
    }
    return tally.accuracy() >= AimReport::HastyBelowAccuracy ? tr("Steady aim") : tr("Hasty aim");
}

void FallingModel::chooseSpeed(int speed)
{
    if (!hasSlider() || round()->isSpectating()) {
        return;
    }
    speed = std::clamp(speed, SlowestSpeed, FastestSpeed);
    m_preferences.setNumber(SpeedKey, speed);
    if (speed != rules().speed()) {
        round()->submit(changeSpeed(speed));
    }
    showSpeed();
}

void FallingModel::reload()
{
    rules().events().take();
    m_dots.reset(rules().dots(), rules().fallen());
    m_report.setTally(rules().tally());
    showSpeed();
}

void FallingModel::update()
{
    for (const auto& event : rules().events().take()) {
        std::visit([this](const auto& kind) { show(kind); }, event);
    }
    m_dots.setFallen(rules().fallen());
    if (const std::optional<int> lives = rules().livesLeft()) {
        beatHeart(*lives);
    }
    showSpeed();
}

QList<Figure> FallingModel::liveFigures() const
{
    const QLocale locale;
    QList<Figure> figures{scoreFigure()};
    if (const std::optional<int> lives = rules().livesLeft()) {
        figures.append(livesFigure(*lives));
    }
    const std::optional<int> accuracy = rules().tally().accuracy();
    figures.append({tr("Accuracy"), accuracy ? tr("%1%").arg(locale.toString(*accuracy)) : "–"});
    return figures;
}

void FallingModel::show(const Appeared& event)
{
    m_dots.append(event.dot);
}

void FallingModel::show(const Hit& event)
{
    const Dot& dot = event.dot;
    m_dots.remove(dot);
    emit hit(toUnits(event.centre), toUnits(dot.radius()), dot.colour, dot.points());
    emit sounded(hitSound(dot.diameter));
    Announcer::say(tr("%n point(s)", nullptr, dot.points()));
}

void FallingModel::show(const Missed& event)
{
    emit missed(toUnits(event.point));
}

void FallingModel::show(const Escaped& event)
{
    m_dots.remove(event.dot);
    if (const std::optional<int> lives = rules().livesLeft()) {
        showLostLife(event.dot.left + toUnits(event.dot.radius()), *lives);
    }
}

void FallingModel::showSpeed()
{
    const int speed = awaitsRememberedSpeed() ? rememberedSpeed() : rules().speed();
    if (std::exchange(m_speed, speed) != speed) {
        emit speedChanged();
    }
}

void FallingModel::followPhase()
{
    if (round()->phase() == Round::Over) {
        m_report.setTally(rules().tally());
    } else if (round()->isRunning() && awaitsRememberedSpeed()) {
        // As a command it is part of the record, so a replay needs nobody's settings.
        round()->submit(changeSpeed(rememberedSpeed()));
    }
}

bool FallingModel::awaitsRememberedSpeed() const
{
    return hasSlider() && !round()->isSpectating() && rules().now() == 0 &&
           round()->record().commands.empty();
}

int FallingModel::rememberedSpeed() const
{
    return m_preferences.number(SpeedKey, SlowestSpeed, FastestSpeed, rules().speed());
}

} // namespace dotcade::falling
