#include "AimingModel.h"

#include "Sounds.h"
#include "rules/Commands.h"

#include <QLocale>

#include <algorithm>

namespace dotcade::falling {
namespace {

// One step is less than the smallest dot, so the sight can reach every dot. A held key covers ground.
constexpr int SightStep = 6;
constexpr int HeldSightStep = 18;

QPoint directionOf(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

AimingModel::AimingModel(Round& round) : GameModel(round)
{
    connect(&round, &Round::rulesReplaced, this,
            [this, &round] { setSight(m_sight, m_sightInUse && !round.isSpectating()); });
}

void AimingModel::press(const Pointer& pointer)
{
    setSight(m_sight, false);
    const QPoint point = pointer.position.toPoint();
    round()->submit(pointer.device == Device::Touch ? touchAt(point.x(), point.y())
                                                    : pressAt(point.x(), point.y()));
}

bool AimingModel::keyPress(const KeyPress& key)
{
    if (key.key == Qt::Key_Space) {
        // A sight that was hidden only shows itself: nobody could have aimed with it.
        if (m_sightInUse && !key.isRepeat) {
            round()->submit(pressAt(m_sight.x(), m_sight.y()));
        }
        setSight(m_sight, true);
        return true;
    }
    const QPoint direction = directionOf(key.key);
    if (direction.isNull()) {
        return false;
    }
    const QPoint moved = m_sight + direction * (key.isRepeat ? HeldSightStep : SightStep);
    setSight({std::clamp(moved.x(), 0, FieldSize), std::clamp(moved.y(), 0, FieldSize)}, true);
    return true;
}

Figure AimingModel::livesFigure(int lives)
{
    return {.label = tr("Lives"), .value = QLocale().toString(lives), .urgent = lives == 1};
}

void AimingModel::showLostLife(double x, int livesLeft)
{
    emit lifeLost(x);
    emit flashed(static_cast<int>(DotColour::Red));
    emit sounded(lostLifeSound());
    Announcer::say(livesLeft == 1 ? tr("Last life") : tr("Lives %1").arg(livesLeft));
}

void AimingModel::beatHeart(int lives)
{
    const Millis second = round()->rules().now() / 1000;
    if (std::exchange(m_second, second) != second && lives == 1) {
        emit sounded(heartbeatSound());
    }
}

void AimingModel::setSight(QPoint sight, bool inUse)
{
    if (sight != m_sight || inUse != m_sightInUse) {
        m_sight = sight;
        m_sightInUse = inUse;
        emit sightChanged();
    }
}

} // namespace dotcade::falling
