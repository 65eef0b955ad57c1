#include "ReactionModel.h"

#include "Wording.h"
#include "host/KeyPlaces.h"
#include "rules/Commands.h"

#include <QLocale>

#include <array>

namespace dotcade::reaction {
namespace {

constexpr std::array ChoiceKeys{Qt::Key_D, Qt::Key_F, Qt::Key_J, Qt::Key_K};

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

std::optional<int> boxOfKey(std::span<const Box> boxes, Qt::Key key)
{
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (key == (boxes.size() == 1 ? Qt::Key_Space : ChoiceKeys.at(index))) {
            return index;
        }
    }
    return {};
}

Cue hitCue()
{
    return {{.hertz = pentatonic(8), .gain = 0.4}, {.hertz = pentatonic(10), .gain = 0.4, .delay = 0.07}};
}

Cue errorCue()
{
    return {{.hertz = pentatonic(0), .glide = 0.7}};
}

} // namespace

ReactionModel::ReactionModel(Round& round)
    : GameModel(round), m_onsetLatch(std::make_shared<OnsetLatch>(round.clock().source())),
      m_inputClock(round.clock().source())
{
    connect(&round, &Round::aboutToPause, this, [&round] { round.submit(voidTrial()); });
    // The report is made only at the end, so that it costs nothing between trials.
    connect(&round, &Round::phaseChanged, this, [this] {
        if (hasEnded()) {
            m_report.describe(rules());
        }
    });
}

ReactionModel::Stage ReactionModel::stage() const
{
    if (round()->phase() == Round::Ready) {
        return Idle;
    }
    if (!hasEnded()) {
        return rules().isStimulusOn() ? Showing : Waiting;
    }
    if (!isSingleTrial()) {
        return Finished;
    }
    const TrialTally& tally = rules().tally();
    if (tally.trials == 0) {
        return Idle;
    }
    if (tally.hits > 0) {
        return Hit;
    }
    return tally.falseStarts > 0 ? FalseStart : TimeOut;
}

int ReactionModel::boxCount() const
{
    return static_cast<int>(rules().boxes().size());
}

QRectF ReactionModel::boxArea(int index) const
{
    return areaOf(rules().boxes()[index]);
}

QStringList ReactionModel::keys() const
{
    QStringList letters;
    if (rules().boxes().size() > 1) {
        for (const Qt::Key key : ChoiceKeys) {
            letters.append(letterAt(key));
        }
    }
    return letters;
}

QRectF ReactionModel::box() const
{
    return areaOf(rules().boxes()[rules().stimulus().target]);
}

double ReactionModel::progress() const
{
    return static_cast<double>(rules().covered()) / rules().protocol().length;
}

QString ReactionModel::prompt(bool byTouch) const
{
    if (stage() == Idle) {
        return Wording::instruction(rules().protocol(), byTouch);
    }
    return stage() == Waiting && rules().tally().trials == 0 ? tr("Wait for green…") : QString();
}

QString ReactionModel::feedback() const
{
    return rules().isFeedbackOn() && !hasEnded() ? Wording::result(rules().trials().back()) : QString();
}

QString ReactionModel::spokenFeedback() const
{
    const QString shown = feedback();
    return !shown.isEmpty() && rules().trials().back().result == Result::Hit
               ? tr("Reaction time %1").arg(shown)
               : shown;
}

bool ReactionModel::hasErred() const
{
    return !rules().trials().empty() && isError(rules().trials().back().result);
}

QString ReactionModel::unranked() const
{
    return isSingleTrial() ? QString() : Wording::unranked(rules());
}

QString ReactionModel::time() const
{
    const std::optional<int> score = hasEnded() ? rules().outcome().score : std::nullopt;
    return score ? QLocale().toString(*score) : QString();
}

QString ReactionModel::verdict() const
{
    if (!hasEnded() || stage() == Idle) {
        return {};
    }
    const std::optional<int> score = rules().outcome().score;
    if (!score) {
        return isSingleTrial() ? Wording::result(rules().trials().back()) : tr("No valid trial");
    }
    if (!rules().isOver()) {
        return tr("Unranked: not played to the end");
    }
    if (!unranked().isEmpty()) {
        return unranked();
    }
    // The ranks are made for a handful of plain reactions, not for decisions or a long watch.
    if (isSingleTrial() || rules().protocol().unit == Protocol::Unit::Hits) {
        return Wording::rank(rankOf(*score));
    }
    const TrialTally& tally = rules().tally();
    return tr("%1 of %2 correct")
        .arg(QLocale().toString(tally.trials - tally.errors), QLocale().toString(tally.trials));
}

void ReactionModel::compareWith(const QList<RoundRecord>& earlier)
{
    if (hasEnded()) {
        m_usualRange.find(rules(), earlier);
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
    const std::optional<int> target = boxOfKey(rules().boxes(), key.place);
    if (target && !key.isRepeat) {
        answer(target, Device::Keyboard, key.timestamp);
    }
    return target.has_value();
}

bool ReactionModel::claims(Qt::Key place) const
{
    return boxOfKey(rules().boxes(), place).has_value();
}

void ReactionModel::reload()
{
    m_trialsSeen = rules().trials().size();
    m_onsetLatch->clear();
    m_usualRange.clear();
    if (hasEnded()) {
        m_report.describe(rules());
    }
}

void ReactionModel::update()
{
    if (!std::exchange(m_wasShowing, rules().isStimulusOn()) && m_wasShowing) {
        Announcer::say(isStopSign()     ? tr("Stop")
                       : boxCount() > 1 ? tr("Box %1").arg(rules().stimulus().target + 1)
                                        : tr("Green"));
    }
    const Trials trials = rules().trials();
    if (std::exchange(m_trialsSeen, trials.size()) == trials.size()) {
        return;
    }
    m_onsetLatch->clear();
    if (trials.back().result == Result::Held || trials.back().result == Result::TimeOut) {
        m_expiredAt = round()->clock().source()();
    }
    Announcer::say(spokenFeedback());
    m_hasPlayed = m_hasPlayed || rules().isOver();
    if (trials.back().result == Result::Hit || trials.back().result == Result::Held) {
        emit sounded(hitCue());
    } else if (hasErred()) {
        emit sounded(errorCue());
    }
}

QList<Figure> ReactionModel::liveFigures() const
{
    if (isSingleTrial()) {
        return {};
    }
    const QLocale locale;
    const Protocol& protocol = rules().protocol();
    const QString done =
        protocol.unit == Protocol::Unit::Milliseconds
            ? tr("%1%").arg(locale.toString(100 * rules().covered() / protocol.length))
            : tr("%1/%2").arg(locale.toString(rules().covered()), locale.toString(protocol.length));
    const TrialTally& tally = rules().tally();
    return {{tr("Done"), done},
            protocol.tolerance == Protocol::Tolerance::TwoFalseStarts
                ? Figure{tr("False starts"), locale.toString(tally.falseStarts)}
                : Figure{tr("Errors"), locale.toString(tally.errors)}};
}

bool ReactionModel::hasEnded() const
{
    // A replay that was sought to its end is paused, with the rules over.
    return round()->phase() == Round::Over || rules().isOver();
}

const ReactionRules& ReactionModel::rules() const
{
    return static_cast<const ReactionRules&>(round()->rules());
}

void ReactionModel::answer(std::optional<int> target, Device device, quint64 timestamp)
{
    const PressTime pressed = m_inputClock.timeOf(timestamp);
    if (pressed.at < m_expiredAt) {
        return; // Meant for the trial before, so no false start in this one.
    }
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
