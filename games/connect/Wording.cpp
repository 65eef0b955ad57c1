#include "Wording.h"

#include <QLocale>

namespace dotcade::connect {

QString Wording::reason(const Reason& reason)
{
    const int count = reason.clearing.dots();
    const QString cleared = dots(reason.clearing.colour);
    const QString subject = dots(reason.subject);
    switch (reason.kind) {
    case Reason::MostPoints:
        return tr("Last move: nothing beats these %n point(s)", nullptr, reason.clearing.points());
    case Reason::LoopAndAnother:
        return tr("Clears all %n %1 and leaves a loop of %2", nullptr, count).arg(cleared, subject);
    case Reason::Loop:
        return tr("A loop that clears all %n %1", nullptr, count).arg(cleared);
    case Reason::MakesSquare:
        return tr("Drops the %1 into a square").arg(subject);
    case Reason::MakesLoop:
        return tr("Drops the %1 into a loop").arg(subject);
    case Reason::KeepsLoop:
        return tr("Saves the loop of %1 for later").arg(subject);
    case Reason::NearSquare:
        return tr("Leaves the %1 one lucky dot from a square").arg(subject);
    case Reason::Gathers:
        return tr("Brings %n %1 together", nullptr, reason.groupSize).arg(subject);
    case Reason::Outlook:
        break;
    }
    return tr("No sure gain, but the best outlook the coach sees");
}

QString Wording::colour(Colour colour)
{
    return QStringList{tr("red"), tr("blue"), tr("green"), tr("yellow"), tr("purple")}.at(colour);
}

QString Wording::route(const Path& path)
{
    const QStringList directions{tr("up"), tr("right"), tr("down"), tr("left")};
    QStringList steps;
    for (std::size_t link = 1; link < path.size(); ++link) {
        steps.append(directions[static_cast<int>(directionBetween(path[link - 1], path[link]).value())]);
    }
    //: %3 is a list of directions
    return tr("From row %L1, column %L2: %3")
        .arg(rowOf(path.front()) + 1)
        .arg(columnOf(path.front()) + 1)
        .arg(steps.join(", "));
}

QString Wording::grade(const Assessment& move)
{
    if (move.isMistake()) {
        return move.isMissedLoop() ? tr("Missed loop") : tr("Mistake");
    }
    return move.isCoachsMove() ? tr("The coach's move") : tr("Good move");
}

QString Wording::cost(const Assessment& move)
{
    if (move.isMistake()) {
        return tr("Gave away %1 expected points.").arg(points(move.judgement.loss));
    }
    return move.isCoachsMove() ? tr("Gave nothing away.")
                               : tr("Too close to the coach's move to tell apart.");
}

QString Wording::comparison(const Assessment& again, const Assessment& first)
{
    if (again.isCoachsMove()) {
        return tr("That is the coach's move.");
    }
    if (again.turn.clearing() == first.turn.clearing()) {
        return tr("That is the move you played in the round.");
    }
    if (!again.isMistake()) {
        return tr("Good: too close to the coach's move to tell apart.");
    }
    const double gain = first.judgement.loss - again.judgement.loss;
    QString text = tr("About the same: it gives away %1 expected points, against %2 in the round.");
    if (std::abs(gain) > std::max(first.judgement.noise, again.judgement.noise)) {
        text = gain > 0 ? tr("Better: it gives away %1 expected points, against %2 in the round.")
                        : tr("Worse: it gives away %1 expected points, against %2 in the round.");
    }
    return text.arg(points(again.judgement.loss), points(first.judgement.loss));
}

QString Wording::points(double expected)
{
    return QLocale().toString(expected, 'f', 1);
}

QString Wording::dots(Colour colour)
{
    //: Dots of this colour
    return QStringList{tr("reds"), tr("blues"), tr("greens"), tr("yellows"), tr("purples")}.at(colour);
}

} // namespace dotcade::connect
