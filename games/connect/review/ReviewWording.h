#pragma once

#include "rules/Review.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// The review's words, which a child can follow. They speak of dots on the board, and never of an estimate.
class ReviewWording {
    Q_DECLARE_TR_FUNCTIONS(ReviewWording)

public:
    /// What to look for in a position, without giving the move away.
    static QString challenge(const Assessment& move);
    /// What a move does. The view must ring the reason's subjects.
    static QString explanation(const Reason& reason);
    /// What to remember from it.
    static QString tip(const Reason& reason);
    /// Explains the coach's move, and why it is better where its points would say otherwise.
    static QString coachsCase(const Assessment& move);
    /// "It cleared 3 reds, for 3 points."
    static QString outcome(const Clearing& clearing);
    /// The ringed dots, for those who cannot see them. Empty if there are none.
    static QString rings(const CellSet& cells);

    /// A word or two: "Missed loop".
    static QString grade(const Assessment& move);
    /// The same in a sentence.
    static QString verdict(const Assessment& move);
    /// How a second try compares with the move played in the round.
    static QString comparison(const Assessment& again, const Assessment& first);

private:
    static QString loopChallenge(const Reason& best, const Reason& played);
    static QString shapeExplanation(Reason::Kind kind);
};

} // namespace dotcade::connect
