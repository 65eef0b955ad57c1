#include "round/ResultPage.h"

#include "DailySeed.h"
#include "Dates.h"
#include "Players.h"
#include "RankingWords.h"
#include "round/RoundStarter.h"

namespace dotcade {

ResultPage::ResultPage(Navigator& navigator, Game& game, const StoredRound& stored,
                       const VerifiedRecord& verified, const Environment& environment, Settings& settings,
                       ScoreService& scores, Notices& notices)
    : RoundPage("round/RoundScreen.qml", navigator, game, game.table(stored.mode, stored.challenge),
                environment.time, settings, scores, notices),
      m_environment(environment), m_gate(scores, *navigator.question()), m_player(settings.player()),
      m_replayed(verified.succeeded())
{
    QStringList remarks;
    if (stored.uid.isEmpty()) {
        remarks.append(tr("A shared round"));
        remarks.append(tr("Recomputed by replay. That shows the round is consistent, not who played it."));
    } else {
        remarks.append(shownName(stored.playerName) + " · " + formatDate(stored.playedAt));
        remarks.append(RankingWords::reason(RankingWords::ofStored(game, stored)));
    }

    if (m_replayed) {
        round()->showFinished(verified.record(), verified.takeRules());
    } else {
        remarks.append(verified.obstacle());
    }
    remarks.removeAll(QString());
    result()->show(stored, remarks.join('\n'));
    connect(result()->awards(), &RoundAwards::changed, this, &ResultPage::raceOfferChanged);
    announceResult();
    if (!stored.uid.isEmpty()) {
        compareWithEarlierRounds();
    }
}

void ResultPage::watch()
{
    reveal([this] { RoundPage::watch(); });
}

void ResultPage::review()
{
    reveal([this] { RoundPage::review(); });
}

QString ResultPage::raceOffer() const
{
    const StoredRound shown = result()->round();
    if (!m_replayed || !round()->mode().ranked) {
        return {};
    }
    if (!shown.uid.isEmpty()) {
        return isLevel() ? QString() : tr("Race it");
    }
    return (result()->awards()->isUnbeatable() ? tr("Match %1") : tr("Beat %1"))
        .arg(game()->format(shown.mode, shown.score));
}

void ResultPage::race()
{
    const StoredRound shown = result()->round();
    const Rival::Kind stored = shown.player == m_player ? Rival::Oneself : Rival::Player;
    navigator().rounds()->race(*game(), shown, shown.uid.isEmpty() ? Rival::Friend : stored);
}

void ResultPage::reveal(const std::function<void()>& show)
{
    const QDate day = dayOfSeed(round()->record().seed, table().game, m_environment.today());
    if (!day.isValid() || result()->round().player == m_player) {
        show();
        return;
    }
    m_gate.pass({.fresh = {.player = m_player,
                           .game = table().game,
                           .challenge = day.toString(Qt::ISODate),
                           .keptAt = m_environment.dateTime()},
                 .action = tr("Watch"),
                 .admitted = [this, show](bool) {
                     if (navigator().page() == this) {
                         show();
                     }
                 }});
}

void ResultPage::remove()
{
    const StoredRound stored = result()->round();
    scores().read(
        this, [player = m_player](ScoreStore& store) { return store.resolve(player); },
        [this, stored](PlayerId playing) {
            if (navigator().page() != this) {
                return; // A second press, after the first has closed the page.
            }
            if (playing == stored.player) {
                removeNow();
                return;
            }
            navigator().question()->ask(
                {.text = tr("This round belongs to %1. Delete their score of %2?")
                             .arg(shownName(stored.playerName), game()->format(table().mode, stored.score)),
                 .action = tr("Delete"),
                 .agreed = [this] { removeNow(); }});
        });
}

void ResultPage::removeNow()
{
    // Nothing below may use this page, which is gone by then.
    scores().write(
        &notices(), [uid = result()->uid()](ScoreStore& store) { return RoundKeeper(store).remove(uid); },
        [&scores = scores(), &notices = notices(),
         score = game()->format(table().mode, result()->round().score)](const Backup& removed) {
            notices.postWithUndo(tr("Deleted the round with %1.").arg(score),
                                 [&scores, removed] { scores.undoRemoval(removed); });
        });
    navigator().back();
}

} // namespace dotcade
