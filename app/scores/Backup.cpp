#include "Backup.h"

#include "Database.h"
#include "KeptRounds.h"
#include "Players.h"

namespace dotcade {

Backup Backup::of(ScoreStore& store)
{
    Backup backup;
    store.database().holdStill([&] {
        for (const Player& player : Players(store).all()) {
            backup.players.append(player.name);
        }
        backup.rounds = store.select("true ORDER BY id", {});
        backup.kept = KeptRounds(store).all();
        store.database().forEach("SELECT player, name, challenge, game FROM challenge_attempts"
                                 " JOIN players ON id = player ORDER BY challenge, game, name",
                                 {}, [&](const QSqlQuery& row) {
                                     backup.attempts.append({.player = row.value(0).toLongLong(),
                                                             .playerName = row.value(1).toString(),
                                                             .challenge = row.value(2).toString(),
                                                             .game = row.value(3).toString()});
                                 });
    });
    return backup;
}

QString Imported::describe() const
{
    if (*this == Imported()) {
        return tr("Nothing was added: everything in the backup is already here.");
    }
    QStringList sentences = {tr("Added %Ln round(s).", nullptr, rounds)};
    if (players > 0) {
        sentences.append(tr("Added %Ln player(s).", nullptr, players));
    }
    if (updatedRounds > 0) {
        sentences.append(tr("Updated %Ln continued round(s).", nullptr, updatedRounds));
    }
    if (keptRounds > 0) {
        sentences.append(tr("Added %Ln round(s) to continue.", nullptr, keptRounds));
    }
    if (challengeAttempts > 0) {
        sentences.append(tr("Added %Ln challenge attempt(s).", nullptr, challengeAttempts));
    }
    if (secondAttempts > 0) {
        sentences.append(tr("%Ln daily round(s) came in unranked, since the day already has an attempt here.",
                            nullptr, secondAttempts));
    }
    return sentences.join(' ');
}

} // namespace dotcade
