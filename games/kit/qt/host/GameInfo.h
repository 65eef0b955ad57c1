#pragma once

#include "core/Bot.h"

#include <QList>
#include <QString>
#include <QUrl>

#include <functional>
#include <memory>
#include <optional>

namespace dotcade {

class GameModel;
class Preferences;
class Round;

using RulesFactory = std::function<std::unique_ptr<Rules>(Seed seed)>;
using ModelFactory = std::function<std::unique_ptr<GameModel>(Round& round, Preferences& preferences)>;
/// The seed is for the bot's own choices and says nothing about the round's.
using BotFactory = std::function<std::unique_ptr<Bot>(Seed seed)>;

/// QML's `Theme.DotColour` lists the five colours in the same order.
enum class DotColour { Red, Blue, Green, Yellow, Purple };

/// A rival is a bot with a person's pace and faults, which the player can race.
struct RivalInfo {
    /// The command line and `GamePlugin::createBot` know the rival by this id.
    QString bot;
    QString name;
    /// If this is empty, `GamePlugin::createBot` makes the rival.
    BotFactory create;
};

struct BotInfo {
    QString name;
    BotFactory create;
};

/// A mode that has these needs nothing from the factories of its plugin.
struct Factories {
    RulesFactory rules;
    ModelFactory model;
    /// The first is the default.
    QList<BotInfo> bots;
};

/// A level is a mode without luck, so it ignores the round's seed.
struct LevelInfo {
    /// Par is the best possible score. It earns three stars, and any solution earns one.
    int par = 0;
    /// This is the worst score that earns two stars.
    int twoStars = 0;
    /// `dotcade levels` prints this, which is in the game's own notation.
    QString board;
    /// This is false if it is not known that par is the best score.
    bool isProved = true;
};

/// A mode is earned with a medal, counted from 1, in another mode.
struct Requirement {
    QString mode;
    int medal = 1;
};

/// Ids are stored and never translated; every other text is shown and is.
struct ModeInfo {
    QString id;
    QString name;
    /// One sentence tells this mode from the others.
    QString rule;
    /// The player ends the round, with Finish.
    bool endless = false;
    /// The game's own view shows the result and the host shows no results screen.
    bool resultsInPlace = false;
    /// Raise it only when new scores can no longer be compared with old ones. It starts a new table.
    int scoreEpoch = 1;
    /// A mode has no medals, or lists the five scores that earn one, from the easiest.
    QList<int> medals;
    /// A mode has no rivals, or one for each medal. A rival's median score is that medal's.
    QList<RivalInfo> rivals;
    /// The rounds of an unranked mode appear only in the history.
    bool ranked = true;
    /// A short countdown comes before play time starts, and again after each pause.
    bool countdown = false;
    /// The countdown comes only after a pause. It is for a mode that starts gently but runs against the
    /// clock.
    bool countIn = false;
    /// The results of this mode invite the player to try the mode with this id.
    QString invitation;

    /// The rest is for a mode that differs from its game. This one goes before the names of its views:
    /// "Duel" stands for DuelField.qml, and so on. It then has none of the game's own but Help and Picture.
    QString viewPrefix;
    /// These names take the place of `GameInfo::bots`.
    QStringList bots;
    std::optional<bool> lowerIsBetter;
    /// Puts a score into words, in place of the number and the game's unit.
    QString (*format)(int score) = nullptr;
    std::optional<LevelInfo> level;
    Factories factories;
    /// The screens offer the mode only to a player who meets this. An option or a code opens it for anyone.
    std::optional<Requirement> requirement;
};

/// A group lists the levels that share an idea, in playing order.
struct LevelGroup {
    QString name;
    QList<ModeInfo> levels;
    /// The map shows the group in this colour, or else in the game's.
    std::optional<DotColour> accent;
    /// The emblem is a path for `Drawing`, on a grid of 24. It may be empty.
    QString emblem;
};

/// The host offers a game's levels in these words.
struct LevelsInfo {
    /// The launcher shows this name, such as "Puzzles".
    QString name;
    QString rule;
    /// A game that can make levels gives the words for that, and names each difficulty.
    QString makeNew;
    QStringList difficulties;
    /// A game that has a level of the day names it, and gives its place in `difficulties`.
    QString dailyName;
    int dailyDifficulty = 0;
};

/// The host offers a game's tool in these words.
struct ToolInfo {
    /// These name the tool, and the list of what a player has made or was sent.
    QString name;
    QString collection;
    /// That list shows this while it is empty.
    QString invitation;
};

/// This stands in the place of a mode for whichever level comes next.
inline const QString TheLevels = QStringLiteral("levels");

struct GameInfo {
    QString id;
    QString name;
    QString tagline;
    DotColour accent = DotColour::Blue;
    /// The launcher sorts its cards by this.
    int order = 100;
    /// Raise it whenever a record could play out differently. It retires old replays, never scores.
    int rulesVersion = 1;
    /// The unit follows a score, as in "231 ms". Points have none.
    QString unit;
    bool lowerIsBetter = false;
    /// If this is false, the game's view starts the round.
    bool startsAtOnce = false;
    /// A round that was left can be continued later.
    bool resumable = true;
    /// The daily challenge plays this mode, or else the first one that ends by itself.
    QString challengeMode;
    /// This folder holds Field.qml and the game's other views; see docs/adding-a-game.md.
    QUrl views;
    /// The first is the default.
    QList<ModeInfo> modes;
    /// `GamePlugin::createBot` takes these names. The first is the default.
    QStringList bots;
    /// A game of trials names the CSV columns of `GamePlugin::trials`, in untranslated snake_case.
    QStringList trialColumns;
    /// A game that sets this also overrides `GamePlugin::levels` and `findLevel`.
    std::optional<LevelsInfo> levels;
    /// The launcher offers a newcomer this mode, or `TheLevels`. Without one, it offers the default.
    QString firstMode;
    /// A game with levels may set this, and then overrides `createTool`, `levelWith` and `prove`.
    std::optional<ToolInfo> tool;
};

/// Names the bots of a mode, with the default first and without the rivals.
inline QStringList botsOf(const GameInfo& game, const ModeInfo& mode)
{
    QStringList names = mode.bots;
    std::ranges::transform(mode.factories.bots, std::back_inserter(names), &BotInfo::name);
    return names.isEmpty() ? game.bots : names;
}

} // namespace dotcade
