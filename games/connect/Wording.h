#pragma once

#include "rules/Review.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// Puts what the coach finds into words.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString reason(const Reason& reason);
    static QString colour(Colour colour);
    /// A path for those who cannot see it.
    static QString route(const Path& path);
    /// A word or two: "Missed loop".
    static QString grade(const Assessment& move);
    static QString cost(const Assessment& move);
    /// How a second try compares with the move played in the round.
    static QString comparison(const Assessment& again, const Assessment& first);
    static QString points(double expected);

private:
    static QString dots(Colour colour);
};

} // namespace dotcade::connect
