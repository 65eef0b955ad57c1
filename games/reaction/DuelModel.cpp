#include "DuelModel.h"

#include "DuelWording.h"
#include "host/KeyPlaces.h"
#include "rules/Commands.h"

#include <QLocale>

namespace dotcade::reaction {
namespace {

constexpr std::array DuelKeys{Qt::Key_A, Qt::Key_L};
constexpr std::array DuelColours{DotColour::Blue, DotColour::Red};

/// Each side has a pitch of its own, so that the players hear whose point it is.
Cue pointCue(int side, bool winsDuel)
{
    Cue cue;
    for (int note = 0; note < (winsDuel ? 4 : 2); ++note) {
        cue.push_back({.hertz = pentatonic(3 + 4 * side + 2 * note), .gain = 0.4, .delay = 0.08 * note});
    }
    return cue;
}

} // namespace

DuelModel::DuelModel(Round& round) : TimedModel(round), m_keys{letterAt(DuelKeys[0]), letterAt(DuelKeys[1])}
{
    connect(this, &GameModel::changed, this, &DuelModel::showSides);
}

QString DuelModel::format(int score)
{
    return DuelWording::tally(DuelRules::pointsIn(score, 0), DuelRules::pointsIn(score, 1));
}

QString DuelModel::instruction() const
{
    return tr("On green, %1 presses %2 and %3 presses %4. The first to five points wins.")
        .arg(DuelWording::name(0), m_keys[0], DuelWording::name(1), m_keys[1]);
}

QString DuelModel::verdict() const
{
    return hasEnded() ? DuelWording::verdict(rules()) : QString();
}

void DuelModel::startDuel(bool facing)
{
    if (canStart()) {
        m_facing = facing;
        start();
    }
}

void DuelModel::press(const Pointer& pointer)
{
    constexpr int Middle = FieldSize / 2;
    const bool isFirstSide = m_facing ? pointer.position.y() >= Middle : pointer.position.x() < Middle;
    answer(isFirstSide ? 0 : 1, pointer.device, pointer.timestamp);
}

bool DuelModel::keyPress(const KeyPress& key)
{
    if (claims(key.place) && !key.isRepeat) {
        answer(key.place == DuelKeys[0] ? 0 : 1, Device::Keyboard, key.timestamp);
    }
    return claims(key.place);
}

bool DuelModel::claims(Qt::Key place) const
{
    return std::ranges::count(DuelKeys, place) > 0;
}

void DuelModel::reload()
{
    m_pointsSeen = rules().points().size();
    m_stepSeen = rules().step();
    onsetLatch()->clear();
}

void DuelModel::update()
{
    const std::span<const DuelPoint> points = rules().points();
    if (std::exchange(m_pointsSeen, points.size()) != points.size()) {
        onsetLatch()->clear();
        report(points.back());
    }
    const DuelRules::Step step = rules().step();
    if (std::exchange(m_stepSeen, step) != step && step != DuelRules::Step::Rest) {
        Announcer::say(step == DuelRules::Step::Green ? tr("Green") : tr("Wait for green…"));
    }
}

QList<Figure> DuelModel::liveFigures() const
{
    return {{tr("Score"), format(rules().score())}};
}

const DuelRules& DuelModel::rules() const
{
    return static_cast<const DuelRules&>(round()->rules());
}

const DuelPoint* DuelModel::shownPoint() const
{
    const std::span<const DuelPoint> points = rules().points();
    const bool isShown = rules().step() == DuelRules::Step::Rest && !points.empty() &&
                         points.back().ending != DuelPoint::Ending::Voided;
    return isShown ? &points.back() : nullptr;
}

DuelSide DuelModel::describe(int side) const
{
    const DuelPoint* shown = shownPoint();
    const DuelPoint& point = shown ? *shown : rules().current();
    const QString reading = DuelWording::reading(point, side);
    return {.name = DuelWording::name(side),
            .colour = static_cast<int>(DuelColours.at(side)),
            .key = m_keys[side],
            .points = rules().pointsOf(side),
            .reading = reading,
            .spokenReading = DuelWording::spokenReading(point, side),
            .note = noteFor(side),
            .lit = isGreen() && reading.isEmpty(),
            .won = point.winner == side,
            .erred = point.isFalseStartBy(side)};
}

QString DuelModel::noteFor(int side) const
{
    if (round()->phase() == Round::Ready) {
        return tr("First to five wins");
    }
    if (hasEnded()) {
        return rules().winner() == side ? tr("You win!") : verdict();
    }
    if (const DuelPoint* point = shownPoint()) {
        return DuelWording::consequence(*point, side);
    }
    if (rules().step() == DuelRules::Step::Rest) {
        return tr("Get ready");
    }
    // Nothing but the colour changes with green, which keeps that frame cheap.
    return rules().current().timeOf(side)                         ? QString()
           : rules().pointsOf(side) == DuelRules::PointsToWin - 1 ? tr("One more to win")
                                                                  : tr("Press on green");
}

void DuelModel::showSides()
{
    m_sides.setRows({describe(0), describe(1)});
}

void DuelModel::report(const DuelPoint& point)
{
    if (point.ending == DuelPoint::Ending::Voided) {
        return;
    }
    Announcer::say(DuelWording::report(point, rules()));
    const bool wasEarned = point.ending == DuelPoint::Ending::Faster || rules().isOver();
    emit sounded(point.winner && wasEarned ? pointCue(*point.winner, rules().isOver()) : errorCue());
}

void DuelModel::answer(int side, Device device, quint64 timestamp)
{
    if (rules().step() == DuelRules::Step::Rest || rules().current().timeOf(side)) {
        return;
    }
    std::optional<Response> response = responseTo(inputClock().timeOf(timestamp), device);
    if (!response) {
        round()->submit(pressEarly(side));
        return;
    }
    response->target = side;
    if (!rules().current().isAnswered()) {
        m_firstTimestamp = timestamp;
    }
    submitResponse(inOrderOfStamps(*response, timestamp));
}

/// Two presses that a busy program gets together would tie, or change places, if either is timed by its
/// arrival. The gap between their timestamps is true whichever clock they come from.
Response DuelModel::inOrderOfStamps(Response second, quint64 timestamp) const
{
    constexpr int Together = 5;
    const std::optional<Response>& first = rules().current().responses.at(opponentOf(second.target));
    const auto gap = static_cast<quint32>(timestamp - m_firstTimestamp);
    if (first && (first->stamp == Stamp::Arrival || second.stamp == Stamp::Arrival) &&
        second.time - first->time <= Together && gap <= DuelRules::AnswerTime) {
        second.time = first->time + static_cast<int>(gap);
    }
    return second;
}

} // namespace dotcade::reaction
