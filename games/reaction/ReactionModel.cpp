#include "ReactionModel.h"

#include "Wording.h"
#include "host/KeyPlaces.h"
#include "rules/Commands.h"

#include <QLocale>

#include <array>

namespace dotcade::reaction {
namespace {

constexpr std::array ChoiceKeys{Qt::Key_D, Qt::Key_F, Qt::Key_J, Qt::Key_K};
/// A press this soon after another belongs to it.
constexpr std::chrono::milliseconds DoubleClickTime(500);
constexpr int LastSeconds = 15;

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

/// It follows the trial's own sound, and has died away well before the next box can come.
Cue lastSecondsCue(int left)
{
    return {{.hertz = pentatonic(9 - left / 3), .gain = 0.3, .delay = 0.35, .length = 0.1}};
}

} // namespace

ReactionModel::ReactionModel(Round& round) : TimedModel(round)
{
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

QString ReactionModel::lastSeconds() const
{
    const std::optional<int> left = fewSecondsLeft();
    return left ? tr("Under %n second(s) left", nullptr, *left) : QString();
}

QString ReactionModel::time() const
{
    const std::optional<int> score = rules().outcome().score;
    return hasEnded() && score ? QLocale().toString(*score) : QString();
}

QString ReactionModel::advice() const
{
    return Wording::advice(weaknessOf(rules().trials()));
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
    if (rules().protocol().isWatch()) {
        return Wording::verdict(alertnessOf(rules().trials()));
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

void ReactionModel::startFromBox()
{
    if (canStart() && now() - DoubleClickTime >= m_endedAt) {
        m_deafUntil = now() + DoubleClickTime;
        start();
    }
}

void ReactionModel::press(const Pointer& pointer)
{
    if (pointer.othersDown == 0 && now() >= m_deafUntil) {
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
    onsetLatch()->clear();
    m_usualRange.clear();
    m_saidLastSeconds = false;
    if (hasEnded()) {
        m_report.describe(rules());
    }
}

void ReactionModel::update()
{
    if (rules().tally().hits > 0) {
        learn(1);
    }
    if (!std::exchange(m_wasShowing, rules().isStimulusOn()) && m_wasShowing) {
        Announcer::say(isStopSign()     ? tr("Stop")
                       : boxCount() > 1 ? tr("Box %1").arg(rules().stimulus().target + 1)
                                        : tr("Green"));
    }
    const Trials trials = rules().trials();
    if (std::exchange(m_trialsSeen, trials.size()) == trials.size()) {
        return;
    }
    onsetLatch()->clear();
    if (trials.back().result == Result::Held || trials.back().result == Result::TimeOut) {
        m_expiredAt = now();
    }
    Announcer::say(spokenFeedback());
    m_hasPlayed = m_hasPlayed || rules().isOver();
    if (isSingleTrial() && rules().isOver() && !round()->isSpectating()) {
        rememberTry();
    }
    if (trials.back().result == Result::Hit || trials.back().result == Result::Held) {
        emit sounded(hitCue());
    } else if (hasErred()) {
        emit sounded(errorCue());
    }
    signalLastSeconds();
}

QList<Figure> ReactionModel::liveFigures() const
{
    if (isSingleTrial()) {
        return {};
    }
    const QLocale locale;
    const Protocol& protocol = rules().protocol();
    const QString done =
        protocol.isWatch()
            ? tr("%1%").arg(locale.toString(100 * rules().covered() / protocol.length))
            : tr("%1/%2").arg(locale.toString(rules().covered()), locale.toString(protocol.length));
    const TrialTally& tally = rules().tally();
    return {{tr("Done"), done},
            protocol.tolerance == Protocol::Tolerance::TwoFalseStarts
                ? Figure{tr("False starts"), locale.toString(tally.falseStarts)}
                : Figure{tr("Errors"), locale.toString(tally.errors)}};
}

const ReactionRules& ReactionModel::rules() const
{
    return static_cast<const ReactionRules&>(round()->rules());
}

void ReactionModel::answer(std::optional<int> target, Device device, quint64 timestamp)
{
    const PressTime pressed = inputClock().timeOf(timestamp);
    if (pressed.at < m_expiredAt) {
        return; // Meant for the trial before, so no false start in this one.
    }
    std::optional<Response> response = responseTo(pressed, device);
    if (!response) {
        round()->submit(pressEarly());
    } else if (target) {
        response->target = *target;
        submitResponse(*response);
    }
}

std::optional<int> ReactionModel::fewSecondsLeft() const
{
    const Protocol& protocol = rules().protocol();
    const int left = (protocol.length - rules().covered()) / 1000 + 1;
    return protocol.isWatch() && !hasEnded() && left <= LastSeconds ? std::optional(left) : std::nullopt;
}

void ReactionModel::signalLastSeconds()
{
    const std::optional<int> left = fewSecondsLeft();
    if (left && rules().isFeedbackOn()) {
        emit sounded(lastSecondsCue(*left));
        if (!std::exchange(m_saidLastSeconds, true)) {
            Announcer::say(lastSeconds());
        }
    }
}

void ReactionModel::rememberTry()
{
    constexpr int TimesShown = 5;
    m_endedAt = now();
    if (!time().isEmpty()) {
        m_recentTimes.append(time());
        m_recentTimes = m_recentTimes.last(std::min<qsizetype>(TimesShown, m_recentTimes.size()));
        emit recentTimesChanged();
    }
}

} // namespace dotcade::reaction
