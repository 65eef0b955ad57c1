#include "ReactionModel.h"

#include "rules/Commands.h"
#include "rules/Rank.h"

#include <QLocale>

namespace dotcade::reaction {
namespace {

QRectF areaOf(const Box& box)
{
    return QRect(box.left, box.top, box.size, box.size);
}

std::optional<int> boxAt(std::span<const Box> boxes, QPointF position)
{
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (areaOf(boxes[index]).contains(position)) {
            return index;
        }
    }
    return {};
}

InputKind kindOf(Device device)
{
    switch (device) {
    case Device::Touch:
        return InputKind::Touch;
    case Device::Stylus:
        return InputKind::Stylus;
    case Device::Keyboard:
        return InputKind::Keyboard;
    case Device::Mouse:
        break;
    }
    return InputKind::Mouse;
}

QString nameOf(Rank rank)
{
    switch (rank) {
    case Rank::Excellent:
        return ReactionModel::tr("Excellent");
    case Rank::VeryGood:
        return ReactionModel::tr("Very good");
    case Rank::Good:
        return ReactionModel::tr("Good");
    case Rank::Average:
        return ReactionModel::tr("Average");
    case Rank::BelowAverage:
        return ReactionModel::tr("Below average");
    case Rank::Poor:
        return ReactionModel::tr("Poor");
    case Rank::VeryPoor:
        break;
    }
    return ReactionModel::tr("Very poor");
}

Cue hitCue()
{
    return {{.hertz = pentatonic(8), .gain = 0.4}, {.hertz = pentatonic(10), .gain = 0.4, .delay = 0.07}};
}

Cue falseStartCue()
{
    return {{.hertz = pentatonic(0), .glide = 0.7}};
}

} // namespace

ReactionModel::ReactionModel(Round& round)
    : GameModel(round), m_onsetLatch(std::make_shared<OnsetLatch>(round.clock().source())),
      m_inputClock(round.clock().source())
{
    connect(&round, &Round::aboutToPause, this, [&round] { round.submit(voidTrial()); });
}

ReactionModel::Stage ReactionModel::stage() const
{
    if (round()->phase() == Round::Running || round()->phase() == Round::Paused) {
        return rules().isStimulusOn() ? Showing : Waiting;
    }
    switch (rules().trials().empty() ? Result::Pending : rules().trials().back().result) {
    case Result::Hit:
        return Hit;
    case Result::FalseStart:
        return FalseStart;
    case Result::TimeOut:
        return TimeOut;
    case Result::Pending:
    case Result::Voided:
        break;
    }
    return Idle;
}

QRectF ReactionModel::box() const
{
    return areaOf(rules().boxes()[rules().stimulus().target]);
}

QString ReactionModel::time() const
{
    const std::optional<int> score = rules().outcome().score;
    return score ? QLocale().toString(*score) : QString();
}

QString ReactionModel::verdict() const
{
    switch (stage()) {
    case Hit:
        return nameOf(rankOf(*rules().outcome().score));
    case FalseStart:
        return tr("False start");
    case TimeOut:
        return tr("Timed out");
    default:
        return {};
    }
}

bool ReactionModel::canStart() const
{
    return !round()->isSpectating() && (round()->phase() == Round::Ready || round()->phase() == Round::Over);
}

void ReactionModel::start()
{
    if (!canStart()) {
        return;
    }
    if (round()->phase() == Round::Ready) {
        round()->start();
    } else {
        emit againRequested();
    }
}

void ReactionModel::press(const Pointer& pointer)
{
    if (pointer.othersDown == 0) {
        answer(boxAt(rules().boxes(), pointer.position), pointer.device, pointer.timestamp);
    }
}

bool ReactionModel::keyPress(const KeyPress& key)
{
    if (key.key != Qt::Key_Space) {
        return false;
    }
    if (!key.isRepeat) {
        answer(0, Device::Keyboard, key.timestamp);
    }
    return true;
}

void ReactionModel::reload()
{
    m_trialsSeen = rules().trials().size();
    m_onsetLatch->clear();
}

void ReactionModel::update()
{
    const Trials trials = rules().trials();
    if (std::exchange(m_trialsSeen, trials.size()) == trials.size()) {
        return;
    }
    m_onsetLatch->clear();
    m_hasPlayed = m_hasPlayed || rules().isOver();
    if (trials.back().result == Result::Hit) {
        emit sounded(hitCue());
    } else if (trials.back().result == Result::FalseStart) {
        emit sounded(falseStartCue());
    }
}

const ReactionRules& ReactionModel::rules() const
{
    return static_cast<const ReactionRules&>(round()->rules());
}

void ReactionModel::answer(std::optional<int> target, Device device, quint64 timestamp)
{
    const PressTime pressed = m_inputClock.timeOf(timestamp);
    const std::optional<Onset> onset = m_onsetLatch->onset();
    if (!onset || pressed.at < onset->at) {
        round()->submit(pressEarly());
        return;
    }
    if (!target) {
        return;
    }
    const auto time = std::chrono::round<std::chrono::milliseconds>(pressed.at - onset->at);
    const Response response{.target = *target,
                            .time = static_cast<int>(time.count()),
                            .input = kindOf(device),
                            .stamp = pressed.stamp,
                            .refreshRate = onset->refreshRate};
    if (!round()->submit(respond(response))) {
        // The machine stalled for so long that the rules doubt the time. That is not the player's fault.
        round()->submit(voidTrial());
    }
}

} // namespace dotcade::reaction
