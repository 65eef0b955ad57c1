#pragma once

#include "Game.h"
#include "Ranking.h"
#include "StoredRound.h"

#include <QCoreApplication>

namespace dotcade {

/// Holds all that the host's screens say about a round's ranking.
class RankingWords {
    Q_DECLARE_TR_FUNCTIONS(RankingWords)

public:
    /// Gives the rule's answer for a round from the store.
    static Ranking ofStored(const Game& game, const StoredRound& round);

    /// Over a round in play: `name`, and whether the round has lost its rank.
    static QString heading(Ranking ranking, const QString& name, bool isDaily);
    /// The reason stands under a result. It is empty if there is nothing to explain.
    static QString reason(Ranking ranking);
    /// The note stands in a list of rounds. It is empty for a ranked one.
    static QString note(Ranking ranking);
    /// Over a choice of rounds that have not begun yet.
    static QString offer(Ranking ranking);
};

} // namespace dotcade
