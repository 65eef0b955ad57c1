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
        return tr("Brings %n %1 together", nullptr, reason.subjectCount()).arg(subject);
    case Reason::Outlook:
        break;
    }
    return tr("Nothing is sure here, but the coach likes this move");
}

QString Wording::colour(Colour colour)
{
    return QStringList{tr("red"), tr("blue"), tr("green"), tr("yellow"), tr("purple")}.at(colour);
}

QString Wording::content(Colour colour, bool isOnIce)
{
    const QString other = colour == Anchor ? tr("anchor") : tr("empty");
    const QString name = colour < ColourCount ? Wording::colour(colour) : other;
    return isOnIce ? tr("%1, on ice").arg(name) : name;
}

QString Wording::cell(Cell cell, const QString& content)
{
    //: %3 is a colour
    return tr("Row %1, column %2, %3").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1).arg(content);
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

QString Wording::dots(Colour colour)
{
    //: Dots of this colour
    return QStringList{tr("reds"), tr("blues"), tr("greens"), tr("yellows"), tr("purples")}.at(colour);
}

} // namespace dotcade::connect
