#pragma once

#include "Table.h"
#include "core/Command.h"

#include <QDateTime>
#include <QString>

#include <optional>

namespace dotcade {

using PlayerId = qint64;

/// Stored times are milliseconds since 1970, in UTC.
inline QDateTime utcTime(qint64 milliseconds)
{
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(milliseconds);
}

/// A stored round has a score, which is the authority. Its record is an extra.
struct StoredRound {
    /// The uid is made when the round starts, so that saving or importing it twice adds it once.
    QString uid;
    PlayerId player = 0;
    /// The name is filled in when read.
    QString playerName;
    QString game;
    QString mode;
    int epoch = 1;
    int score = 0;
    bool ranked = true;
    bool assisted = false;
    /// This comes from `Outcome::device`.
    QString device;
    /// A daily round has its date here, as YYYY-MM-DD.
    QString challenge;
    /// It is read in UTC. A live round has it in the player's time zone, which a streak needs to know.
    QDateTime playedAt;
    Millis elapsed = 0;
    /// This is an encoded RoundRecord.
    QByteArray record;
};

/// Whom a round is played against. Whoever it is, the race is against a record of the same seed.
struct Rival {
    /// The store holds these numbers.
    enum Kind { None, Bot, Oneself, Player, Friend };

    Kind kind = None;
    /// This is a bot's id or a player's name.
    QString name;
    /// A bot has no record, since it plays each seed anew.
    QByteArray record;
};

/// A round that was left before its end, and can be continued. Its fields are as in StoredRound.
struct KeptRound {
    QString uid;
    PlayerId player = 0;
    QString playerName;
    QString game;
    QString mode;
    /// Says whether it can still become a ranked round. A known seed or a practice cannot.
    bool ranked = true;
    QString challenge;
    QDateTime keptAt;
    QByteArray record;
    Rival rival;
    /// A level of the day was opened on this date.
    QString levelDay;
};

/// A player's part in one day's challenge: an attempt that was begun, or a level of the day that was solved.
struct Attempt {
    PlayerId player = 0;
    QString playerName;
    QString challenge;
    QString game;
    bool isLevel = false;
    /// The player's time zone lay this many seconds east of UTC. It is empty for a day that was counted in
    /// UTC.
    std::optional<int> utcOffset;

    /// Stores before version 4 and backups of version 1 mark a level by a suffix on the game's id.
    Attempt upgraded() const
    {
        const QLatin1String suffix("-level");
        return game.endsWith(suffix)
                   ? Attempt{player, playerName, challenge, game.chopped(suffix.size()), true}
                   : *this;
    }
};

/// A design is a level that a player has made with a game's tool, or was sent.
struct Design {
    QString uid;
    PlayerId player = 0;
    QString playerName;
    QString game;
    /// The id holds the whole level. That of a damaged design is one that the game does not know.
    QString level;
    QString name;
    bool isReceived = false;
    QDateTime changedAt;
};

/// A player has beaten this bot in a race.
struct Win {
    PlayerId player = 0;
    QString playerName;
    QString game;
    QString mode;
    QString rival;
};

/// Says where a round stands in its table.
struct Standing {
    /// The rank counts from 1, among `count` ranked rounds.
    int rank = 0;
    int count = 0;
    /// This is the same player's best of their other rounds in the mode.
    std::optional<int> previousBest;
};

} // namespace dotcade
