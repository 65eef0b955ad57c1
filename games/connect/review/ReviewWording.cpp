#include "review/ReviewWording.h"

#include "Wording.h"
#include "review/CellList.h"

#include <QLocale>

namespace dotcade::connect {

QString ReviewWording::challenge(const Assessment& move)
{
    const Reason& best = move.reason;
    const QString subject = Wording::dots(best.subject);
    switch (move.isPlainMistake() ? best.kind : Reason::Outlook) {
    case Reason::MostPoints:
        return tr("This is the last move. Can you score %n point(s)?", nullptr, best.clearing.points());
    case Reason::LoopAndAnother:
    case Reason::Loop:
        return loopChallenge(best, move.playedReason);
    case Reason::MakesSquare:
        return tr("Can you drop the %1 into a square?").arg(subject);
    case Reason::MakesLoop:
        return tr("Can you drop the %1 into a loop?").arg(subject);
    case Reason::KeepsLoop:
        return tr("Can you make a move and still have a loop of %1?").arg(subject);
    case Reason::NearSquare:
        return tr("Can you line up the %1 so that one more would make a square?").arg(subject);
    case Reason::Gathers:
        return tr("Can you bring %n %1 together?", nullptr, best.subjectCount()).arg(subject);
    case Reason::Outlook:
        break;
    }
    return move.isMistake() ? tr("Can you find a better move?") : tr("What would you play here?");
}

QString ReviewWording::explanation(const Reason& reason)
{
    const QString count = QLocale().toString(reason.clearing.dots());
    const QString cleared = Wording::dots(reason.clearing.colour);
    const int points = reason.clearing.points();
    if (reason.kind == Reason::LoopAndAnother) {
        return tr("This loop clears all %1 %2, and leaves a loop of the ringed %3.")
            .arg(count, cleared, Wording::dots(reason.subject));
    }
    if (reason.clearing.byLoop) {
        return tr("This loop clears all %1 %2, for %n point(s).", nullptr, points).arg(count, cleared);
    }
    if (reason.subjectCount() == 0) {
        return tr("Clearing these %1 %2 scores %n point(s).", nullptr, points).arg(count, cleared);
    }
    return shapeExplanation(reason.kind).arg(count, cleared, Wording::dots(reason.subject));
}

QString ReviewWording::coachsCase(const Assessment& move)
{
    const bool pointsMislead = move.isMistake() && move.reason.kind == Reason::Outlook &&
                               move.reason.clearing.points() <= move.playedReason.clearing.points();
    return explanation(move.reason) + (pointsMislead ? ' ' + tr("It leaves a better board.") : QString());
}

QString ReviewWording::tip(const Reason& reason)
{
    switch (reason.kind) {
    case Reason::MostPoints:
        return tr("On the last move, take the most points. No move here scores more.");
    case Reason::LoopAndAnother:
        return tr("One loop can lead to the next, so look at what will be left.");
    case Reason::Loop:
        return tr("A loop clears every dot of its colour, and each one counts double.");
    case Reason::MakesSquare:
        return tr("A square is a loop, so the next move can clear every dot of that colour.");
    case Reason::MakesLoop:
    case Reason::KeepsLoop:
        return tr("The next move can close that loop, and clear every dot of its colour.");
    case Reason::NearSquare:
        return tr("New dots come by luck. The right colour would finish the square.");
    case Reason::Gathers:
        return tr("Dots that lie together make longer lines, and often loops.");
    case Reason::Outlook:
        break;
    }
    return tr("Nothing is sure here. The coach just likes the dots that this leaves.");
}

QString ReviewWording::outcome(const Clearing& clearing)
{
    return tr("It cleared %1 %2, for %n point(s).", nullptr, clearing.points())
        .arg(QLocale().toString(clearing.dots()), Wording::dots(clearing.colour));
}

QString ReviewWording::rings(const CellSet& cells)
{
    QStringList places;
    for (const Cell cell : inFallingOrder(cells)) {
        places.append(tr("row %L1, column %L2").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1));
    }
    return places.isEmpty() ? QString() : tr("Ringed: %1.").arg(places.join("; "));
}

QString ReviewWording::grade(const Assessment& move)
{
    if (move.isMistake()) {
        return move.isMissedLoop() ? tr("Missed loop") : tr("Mistake");
    }
    return move.isCoachsMove() ? tr("The coach's move") : tr("Good move");
}

QString ReviewWording::verdict(const Assessment& move)
{
    if (move.isMistake()) {
        return move.isMissedLoop() ? tr("There was a loop to close.") : tr("There was a better move.");
    }
    return move.isCoachsMove() ? tr("The coach would have played the same.")
                               : tr("This was about as good as the coach's move.");
}

QString ReviewWording::comparison(const Assessment& again, const Assessment& first)
{
    if (again.isCoachsMove()) {
        return tr("You found it! That is the coach's move.");
    }
    if (!again.isMistake()) {
        return tr("Well done! That is about as good as the coach's move.");
    }
    if (again.decision.clearing() == first.decision.clearing()) {
        return tr("That is the move from the round. There is a better one.");
    }
    const double gain = first.judgement.loss - again.judgement.loss;
    const double margin = std::max(first.judgement.noise, again.judgement.noise);
    if (gain > margin) {
        return again.playedReason.clearing.points() > first.playedReason.clearing.points()
                   ? tr("Better than in the round! There is an even better move.")
                   : tr("Better, because of the dots that it leaves. There is an even better move.");
    }
    if (gain < -margin) {
        return tr("Not this one. The move in the round was better.");
    }
    return again.playedReason.outdoes(first.playedReason) ? tr("Good idea, but there is a better move.")
                                                          : tr("Not yet. There is a better move.");
}

QString ReviewWording::loopChallenge(const Reason& best, const Reason& played)
{
    if (!played.clearing.byLoop) {
        return tr("Can you find a loop?");
    }
    return best.kind < played.kind ? tr("Can you find a loop that leaves another loop?")
                                   : tr("Can you find a loop that clears more dots?");
}

QString ReviewWording::shapeExplanation(Reason::Kind kind)
{
    switch (kind) {
    case Reason::MakesSquare:
        //: %1 is a number above one. %2 and %3 are like "reds".
        return tr("Clearing these %1 %2 drops the ringed %3 into a square.");
    case Reason::MakesLoop:
        return tr("Clearing these %1 %2 drops the ringed %3 into a loop.");
    case Reason::KeepsLoop:
        return tr("Clearing these %1 %2 still leaves a loop of the ringed %3.");
    case Reason::NearSquare:
        return tr("Clearing these %1 %2 leaves the ringed %3 one new dot short of a square.");
    default:
        return tr("Clearing these %1 %2 brings the ringed %3 together.");
    }
}

} // namespace dotcade::connect
