#include "round/ResultPage.h"

#include "DailySeed.h"
#include "Dates.h"
#include "Designs.h"
#include "Players.h"
#include "RankingWords.h"
#include "RecordBytes.h"
#include "ShareCode.h"
#include "round/RoundStarter.h"

namespace dotcade {

ResultPage::ResultPage(const RoundContext& context, Game& game, const StoredRound& stored,
                       const VerifiedRecord& verified)
    : RoundPage("round/RoundScreen.qml", context, game, game.table(stored.mode, stored.challenge)),
      m_gate(context.scores, *context.navigator.question()), m_player(context.settings.player()),
      m_replayed(verified.succeeded())
{
    QStringList remarks;
    if (stored.uid.isEmpty()) {
        remarks = {tr("A shared round"), round()->mode().level ? QString() : round()->mode().rule};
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
    announceResult();
    if (isShared()) {
        compareWithOwnRound();
    } else {
        compareWithEarlierRounds();
    }
    if (game.tool() && round()->mode().level) {
        scores().read(
            this,
            [table = table(), player = m_player](ScoreStore& store) {
                return Designs(store).withLevel(table.game, table.mode, player);
            },
            [this](const std::optional<Design>& design) { nameLevel(design.value_or(Design()).name); });
    }
}

QString ResultPage::verdict() const
{
    if (!isShared() || !m_contest.verdict.isEmpty() || raceOffer().isEmpty()) {
        return RoundPage::verdict();
    }
    return result()->awards()->isUnbeatable() ? tr("Can you match this?") : tr("Can you beat this?");
}

QString ResultPage::openingCode() const
{
    return isShared() ? ShareCode::write(result()->round().record) : QString();
}

void ResultPage::seekAdvice()
{
    if (!isShared()) {
        RoundPage::seekAdvice();
    }
}

void ResultPage::compareWithOwnRound()
{
    const auto findOwn = [table = table(), player = m_player, seed = round()->record().seed,
                          isLevel = round()->mode().level.has_value(),
                          shared = result()->round().record](ScoreStore& store) {
        // A seed is only in its record, so the search stops at the rounds that a friend may still answer.
        constexpr int RoundsSearched = 300;
        std::optional<int> best;
        for (const StoredRound& own : store.latest(table, player, RoundsSearched)) {
            if (own.record == shared) {
                return std::optional<int>(); // The player has opened their own code.
            }
            if ((isLevel || seedOf(own.record) == seed) && (!best || table.isBetter(own.score, *best))) {
                best = own.score;
            }
        }
        return best;
    };
    scores().read(this, findOwn, [this](std::optional<int> own) {
        if (own) {
            m_contest = Contest::between(*game(), table().mode, own, result()->round().score,
                                         QCoreApplication::translate("dotcade::Race", "Your friend"));
            Announcer::say(m_contest.verdict + ". " + m_contest.scores);
            sumUp();
        }
    });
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
        return result()->awards()->givesStars() ? QString() : tr("Race it");
    }
    if (!m_contest.verdict.isEmpty()) {
        return tr("Rematch");
    }
    return (result()->awards()->isUnbeatable() ? tr("Match %1") : tr("Beat %1"))
        .arg(game()->format(shown.mode, shown.score));
}

void ResultPage::race()
{
    const StoredRound shown = result()->round();
    const Rival::Kind stored = shown.player == m_player ? Rival::Oneself : Rival::Player;
    context().rounds.race(*game(), shown, shown.uid.isEmpty() ? Rival::Friend : stored);
}

void ResultPage::playSameSeed()
{
    context().rounds.playSeed(*game(), table().mode, round()->record().seed);
}

ActionList::Offer ResultPage::offer()
{
    QList<ActionList::Action> actions = usualActions();
    if (const QString words = raceOffer(); !words.isEmpty()) {
        // A friend's round is first of all there to be raced.
        actions.insert(isShared() ? 0 : actions.size(), {words, [this] { race(); }});
    }
    ActionList::Offer offer{.main = actions.value(0), .others = actions.mid(1)};
    if (m_replayed) {
        offer.others.append(
            {tr("Play it"), [this] { playSameSeed(); }, tr("Lets you play this very round, unranked")});
    }
    if (!isShared()) {
        offer.others.append({tr("Delete"), [this] { remove(); }});
    }
    return offer;
}

void ResultPage::reveal(const std::function<void()>& show)
{
    const QDate day = dayOfSeed(round()->record().seed, table().game, context().environment.today());
    if (!day.isValid() || result()->round().player == m_player) {
        show();
        return;
    }
    m_gate.pass({.fresh = {.player = m_player,
                           .game = table().game,
                           .challenge = day.toString(Qt::ISODate),
                           .keptAt = context().environment.dateTime()},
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
            notices.postWithUndo(tr("Deleted the score of %1.").arg(score),
                                 [&scores, removed] { scores.undoRemoval(removed); });
        });
    navigator().back();
}

} // namespace dotcade
