#include "play/Recap.h"

#include "pages/Dates.h"
#include "play/Rerun.h"
#include "scores/Players.h"

namespace dotcade {

Recap::Recap(Services& services, Game& game, const StoredRound& stored)
    : RoundPage("GameScreen.qml", services, game, stored.mode, stored.challenge)
{
    QStringList remarks;
    if (stored.uid.isEmpty()) {
        remarks.append(tr("Recomputed by replay. That shows the round is consistent, not who played it."));
    } else {
        remarks.append(shownName(stored.playerName) + " · " + formatDate(stored.playedAt));
        if (!stored.ranked) {
            remarks.append(stored.assisted ? tr("Unranked: played with help.") : tr("Unranked"));
        }
    }

    const Rerun rerun(game, stored.record);
    m_replayed = rerun.succeeded();
    if (m_replayed) {
        round()->watch(rerun.record(), rerun.record().elapsed);
        round()->finish();
    } else {
        remarks.append(rerun.obstacle());
    }
    result()->show(stored, remarks.join('\n'));
    if (!stored.uid.isEmpty()) {
        compareWithEarlierRounds();
    }
}

void Recap::open(Page& opener, Services& services, const QString& uid)
{
    services.scores.read(
        &opener, [uid](ScoreStore& store) { return store.find(uid); },
        [&opener, &services](const std::optional<StoredRound>& stored) {
            Game* game = stored ? services.catalog.find(stored->game) : nullptr;
            if (game && game->mode(stored->mode)) {
                emit opener.opened(new Recap(services, *game, *stored));
            }
        });
}

void Recap::remove()
{
    const StoredRound stored = result()->round();
    services().scores.read(
        this, [player = services().settings.player()](ScoreStore& store) { return store.resolve(player); },
        [this, stored](PlayerId playing) {
            if (playing == stored.player) {
                removeNow();
                return;
            }
            services().question.ask(
                {.text = tr("This round belongs to %1. Delete their score of %2?")
                             .arg(shownName(stored.playerName), game()->format(stored.score)),
                 .action = tr("Delete"),
                 .agreed = [this] { removeNow(); }});
        });
}

void Recap::removeNow()
{
    // Nothing below may use this page, which is gone by then.
    Services& shared = services();
    shared.scores.write(
        &shared.notices,
        [uid = result()->uid()](ScoreStore& store) { return RoundKeeper(store).remove(uid); },
        [&shared, score = game()->format(result()->round().score)](const Backup& removed) {
            shared.notices.postWithUndo(tr("Deleted the round with %1.").arg(score),
                                        [&shared, removed] { shared.scores.restore(removed); });
        });
    emit closed();
}

} // namespace dotcade
