#include "Wording.h"

#include <QLocale>

namespace dotcade::reaction {

QString Wording::time(double milliseconds)
{
    return tr("%1 ms").arg(QLocale().toString(qRound(milliseconds)));
}

QString Wording::rank(Rank rank)
{
    switch (rank) {
    case Rank::Excellent:
        return tr("Excellent");
    case Rank::VeryGood:
        return tr("Very good");
    case Rank::Good:
        return tr("Good");
    case Rank::Average:
        return tr("Average");
    case Rank::BelowAverage:
        return tr("Below average");
    case Rank::Poor:
        return tr("Poor");
    case Rank::VeryPoor:
        break;
    }
    return tr("Very poor");
}

QString Wording::verdict(const Alertness& alertness)
{
    switch (alertness.verdict) {
    case Alertness::Verdict::Sharp:
        return tr("Sharp to the end");
    case Alertness::Verdict::Faded:
        return tr("Slower toward the end");
    case Alertness::Verdict::MostlySharp:
        return tr("Mostly sharp");
    case Alertness::Verdict::Drifting:
        break;
    }
    return tr("Often slow to answer");
}

QString Wording::reason(const Alertness& alertness)
{
    if (alertness.verdict == Alertness::Verdict::Faded) {
        return tr("You slowed down: your second half was %1 slower than your first.")
            .arg(time(alertness.slowing));
    }
    const QString sentence =
        alertness.verdict == Alertness::Verdict::Sharp
            ? tr("You stayed alert: you caught %L1 of %L2 boxes quickly.")
        : alertness.verdict == Alertness::Verdict::MostlySharp
            ? tr("Your attention slipped now and then: you caught %L1 of %L2 boxes quickly.")
            : tr("Your attention often slipped: you caught %L1 of %L2 boxes quickly.");
    return sentence.arg(alertness.prompt).arg(alertness.boxes);
}

QString Wording::result(const Trial& trial)
{
    switch (trial.result) {
    case Result::Hit:
        return time(trial.response.value_or(Response()).time);
    case Result::Held:
        return tr("Stop sign left alone");
    case Result::FalseStart:
        return tr("False start");
    case Result::TimeOut:
        return tr("Timed out");
    case Result::WrongBox:
        return tr("Wrong box");
    case Result::PressedStop:
        return tr("Pressed the stop sign");
    case Result::Pending:
    case Result::Voided:
        break;
    }
    return {};
}

QString Wording::instruction(const Protocol& protocol, bool byTouch)
{
    if (protocol.isWatch()) {
        return byTouch ? tr("This takes three minutes.\nEach time the box turns green, tap it.")
                       : tr("This takes three minutes.\nEach time the box turns green, press it or Space.");
    }
    if (byTouch) {
        return protocol.stopSigns > 0 ? tr("On green, tap the box.\nLeave the stop sign alone.")
                                      : tr("When a box turns green, tap it.");
    }
    if (protocol.boxes.size() > 1) {
        return tr("When a box turns green, press it or its key.");
    }
    if (protocol.stopSigns > 0) {
        return tr("On green, press the box or Space.\nLeave the stop sign alone.");
    }
    return tr("When the box turns green, press it or Space.");
}

QString Wording::unranked(const ReactionRules& rules)
{
    const Protocol& protocol = rules.protocol();
    if (protocol.isTooOftenPaused(rules.tally())) {
        return tr("Unranked: paused four times or more");
    }
    // Where the number of trials is open, good ones can still outweigh the errors.
    const bool canRecover = protocol.isWatch() && !rules.isOver();
    if (canRecover || protocol.tolerates(rules.tally())) {
        return {};
    }
    return protocol.tolerance == Protocol::Tolerance::TwoFalseStarts
               ? tr("Unranked: three or more false starts")
               : tr("Unranked: errors in over a quarter of the trials");
}

QString Wording::device(InputKind input)
{
    switch (input) {
    case InputKind::Touch:
        return tr("Only trials by touch are compared.");
    case InputKind::Stylus:
        return tr("Only trials with a stylus are compared.");
    case InputKind::Keyboard:
        return tr("Only trials with a keyboard are compared.");
    case InputKind::Mouse:
        break;
    }
    return tr("Only trials with a mouse are compared.");
}

QString Wording::advice(const Weakness& weakness)
{
    const QString amount = QLocale().toString(weakness.amount);
    switch (weakness.kind) {
    case Weakness::FalseStarts:
        return tr("Early presses: %1. The wait is random, so guessing never pays.").arg(amount);
    case Weakness::PressedStops:
        return tr("Stop signs pressed: %1. See the colour before you move.").arg(amount);
    case Weakness::WrongBoxes:
        return tr("Wrong boxes: %1. Watch the middle, where you can see all four.").arg(amount);
    case Weakness::TimeOuts:
        return tr("Boxes missed: %1. Keep your eyes on the field to the end.").arg(amount);
    case Weakness::SlowStart:
        return tr("Your first try was %1 ms slower than your usual one. Be ready from the start.")
            .arg(amount);
    case Weakness::OneLapse:
        return tr("Your slowest try took %1 ms longer than your usual one. Keep your eyes on the box through "
                  "a long wait.")
            .arg(amount);
    case Weakness::Spread:
        return tr("Your best try was %1 ms faster than your usual one, so the speed is there. Hold still, "
                  "and repeat it.")
            .arg(amount);
    case Weakness::OnlySpeed:
        return tr("Every time was within %1 ms of your usual one. To gain more, keep your finger closer.")
            .arg(amount);
    case Weakness::None:
        break;
    }
    return {};
}

} // namespace dotcade::reaction
