#pragma once

#include "rules/DuelRules.h"

#include <QCoreApplication>

namespace dotcade::reaction {

/// What the field and a screen reader say about a duel's points.
class DuelWording {
    Q_DECLARE_TR_FUNCTIONS(dotcade::reaction::DuelWording)

public:
    static QString name(int side);
    /// "5–3"
    static QString tally(int first, int second);
    /// The side's time, or why it has none. Empty while it may still press.
    static QString reading(const DuelPoint& point, int side);
    /// The same with the side's name.
    static QString spokenReading(const DuelPoint& point, int side);
    /// What a finished point means for the side.
    static QString consequence(const DuelPoint& point, int side);
    /// All about the point that has just ended, to be spoken.
    static QString report(const DuelPoint& point, const DuelRules& rules);
    static QString verdict(const DuelRules& rules);
};

} // namespace dotcade::reaction
