#include "Backup.h"

#include "Attempts.h"
#include "Database.h"
#include "Designs.h"
#include "KeptRounds.h"
#include "Players.h"
#include "Wins.h"

namespace dotcade {

Backup Backup::of(ScoreStore& store)
{
    const Database::Transaction stillness(store.database(), Database::Transaction::Purpose::Read);
    Backup backup{.rounds = store.select("true ORDER BY id", {}),
                  .kept = KeptRounds(store).all(),
                  .attempts = Attempts::all(store),
                  .designs = Designs(store).all(),
                  .wins = Wins(store).all()};
    std::ranges::transform(Players(store).all(), std::back_inserter(backup.players), &Player::name);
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
    if (designs > 0) {
        sentences.append(tr("Added %Ln puzzle(s).", nullptr, designs));
    }
    if (wins > 0) {
        sentences.append(tr("Added %Ln beaten rival(s).", nullptr, wins));
    }
    if (secondAttempts > 0) {
        sentences.append(tr("%Ln round(s) came in unranked, since the same round is already ranked here.",
                            nullptr, secondAttempts));
    }
    return sentences.join(' ');
}

} // namespace dotcade
