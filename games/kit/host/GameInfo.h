#pragma once

#include <QList>
#include <QString>
#include <QUrl>

namespace dotcade {

/// The five colours of the suite. QML's `Theme.dots` has the same order.
enum class DotColour { Red, Blue, Green, Yellow, Purple };

/// Ids are stored and never translated; every other text is shown and is.
struct ModeInfo {
    QString id;
    QString name;
    /// One sentence that tells this mode from the others.
    QString rule;
    /// The player ends the round, with Finish.
    bool endless = false;
    /// The game's own view shows the result and the host shows no results screen.
    bool resultsInPlace = false;
    /// Raise it only when new scores can no longer be compared with old ones. It starts a new table.
    int scoreEpoch = 1;
};

struct GameInfo {
    QString id;
    QString name;
    QString tagline;
    DotColour accent = DotColour::Blue;
    /// The launcher sorts its cards by this.
    int order = 100;
    /// Raise it whenever a record could play out differently. It retires old replays, never scores.
    int rulesVersion = 1;
    /// Follows a score, as in "231 ms". Empty for points.
    QString unit;
    bool lowerIsBetter = false;
    /// Otherwise the game's view starts the round.
    bool startsAtOnce = false;
    /// Whether a round that was left can be continued later.
    bool resumable = true;
    /// The mode of the daily challenge. Empty for the first one that ends by itself.
    QString challengeMode;
    /// The folder of Field.qml and the game's other views; see docs/adding-a-game.md.
    QUrl views;
    /// The first is the default.
    QList<ModeInfo> modes;
    /// The names that `GamePlugin::createBot` takes. The first is the default.
    QStringList bots;
    /// For a game made of trials: the CSV columns of `GamePlugin::trials`, in untranslated snake_case.
    QStringList trialColumns;
};

} // namespace dotcade
