#pragma once

#include <QString>

namespace dotcade {

/// Names the rounds whose scores can be compared. Get one from `Game::table`, and hand it to the store.
struct Table {
    QString game;
    QString mode;
    int epoch = 1;
    bool lowerIsBetter = false;
    /// A date, as YYYY-MM-DD, narrows the table to that day's challenge.
    QString challenge;
    /// The rounds of a resumable table are kept while they are under way.
    bool resumable = false;

    bool isBetter(int score, int than) const { return lowerIsBetter ? score < than : score > than; }
    Table wholeMode() const { return {game, mode, epoch, lowerIsBetter, {}, resumable}; }
};

} // namespace dotcade
