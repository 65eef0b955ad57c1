#pragma once

#include "core/Command.h"

#include <QList>
#include <QString>
#include <QUrl>

#include <optional>

namespace dotcade {

/// The five colours of the suite. QML's `Theme.dots` has the same order.
enum class DotColour { Red, Blue, Green, Yellow, Purple };

/// A bot with a person's pace and faults, to race against.
struct RivalInfo {
    /// As `GamePlugin::createBotFor` takes it.
    QString bot;
    QString name;
};

/// What sets a level apart from other modes. A level has no luck in it, so it ignores the round's seed.
struct LevelInfo {
    /// The best score that is possible. It earns three stars, and any solution earns one.
    int par = 0;
    /// The worst score that earns two.
    int twoStars = 0;
    /// The level in the game's own notation, for `dotcade levels`.
    QString board;
    /// False if it is not known that par is the best score.
    bool isProved = true;
};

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
    /// None, or the five scores that earn a medal, from the easiest.
    QList<int> medals;
    /// None, or one for each medal. A rival's median score is that medal's.
    QList<RivalInfo> rivals;
    /// False for a mode whose rounds are only ever history.
    bool ranked = true;
    /// A short countdown comes before play time starts, and again after each pause.
    bool countdown = false;
    /// The countdown comes only after a pause. It is for a mode that starts gently but runs against the
    /// clock.
    bool countIn = false;
    /// Another mode, which this one's results invite the player to try.
    QString invitation;

    /// The rest is for a mode that differs from its game. This one goes before the names of its views:
    /// "Duel" stands for DuelField.qml, and so on. It then has none of the game's own but Help and Picture.
    QString viewPrefix;
    QStringList bots;
    std::optional<bool> lowerIsBetter;
    /// Puts a score into words, in place of the number and the game's unit.
    QString (*format)(int score) = nullptr;
    std::optional<LevelInfo> level;
};

/// Levels that share an idea, in playing order.
struct LevelGroup {
    QString name;
    QList<ModeInfo> levels;
};

/// How a game offers its levels.
struct LevelsInfo {
    /// On the launcher: "Puzzles".
    QString name;
    QString rule;
    /// If the game can make levels: the words for that, and the name of each difficulty.
    QString makeNew;
    QStringList difficulties;
    /// If the daily challenge has a level: its name, and its place in `difficulties`.
    QString dailyName;
    int dailyDifficulty = 0;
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
    /// For a game that overrides `GamePlugin::levels`.
    std::optional<LevelsInfo> levels;
};

} // namespace dotcade
