#pragma once

#include "rules/Alertness.h"
#include "rules/Rank.h"
#include "rules/ReactionRules.h"
#include "rules/Weakness.h"

#include <QCoreApplication>

namespace dotcade::reaction {

/// What the field and the results say about trials and rounds.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(dotcade::reaction::Wording)

public:
    static QString advice(const Weakness& weakness);
    /// "231 ms"
    static QString time(double milliseconds);
    static QString rank(Rank rank);
    static QString verdict(const Alertness& alertness);
    /// Why, in a sentence.
    static QString reason(const Alertness& alertness);
    /// The time of a hit, or else what happened.
    static QString result(const Trial& trial);
    static QString instruction(const Protocol& protocol, bool byTouch);
    /// Why the round is unranked. Empty if it is ranked or can still become so.
    static QString unranked(const ReactionRules& rules);
    static QString device(InputKind input);
};

} // namespace dotcade::reaction
