#include "round/PlayPage.h"

#include "RankingWords.h"
#include "RecordBytes.h"
#include "round/Fanfare.h"
#include "round/SideBySidePage.h"

#include <QUuid>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// A press this soon after the result appears was meant for the game.
constexpr auto LatePress = 500ms;
/// A result waits this long for the disk, and is then shown as not saved yet.
constexpr auto SavingPatience = 1s;
/// For this much play after a restart, its Undo is in view. After that it is on the pause screen.
constexpr Millis SlipTime = 10'000;

} // namespace

PlayPage::PlayPage(const RoundContext& context, Game& game, const QString& mode,
                   std::unique_ptr<RoundKind> kind)
    : RoundPage("round/RoundScreen.qml", context, game, game.table(mode, kind->terms().challenge)),
      m_kind(std::move(kind)), m_entry{*m_kind, table(), round()->mode().ranked},
      m_gate(context.scores, *context.navigator.question()),
      m_checkpoints(*round(), m_entry, context.environment, context.scores), m_pace(game, *round()),
      m_race(game, *round(), m_kind->terms().rival),
      m_next(context, game, mode, m_kind->terms(), *result(), m_race),
      m_milestones(game, mode, context.settings.player(), *result(), context.scores)
{
    if (m_kind->terms().isLastMode) {
        context.settings.setLastMode(game.id(), round()->mode().level ? TheLevels : mode);
    }
    nameLevel(m_kind->terms().name);
    rememberLessons();
    round()->allowCountdown();
    connect(model(), &GameModel::againRequested, this, &PlayPage::restart);
    connect(round(), &Round::phaseChanged, this, [this] {
        if (round()->phase() == Round::Over) {
            conclude();
        }
        showRanking();
        emit undoChanged();
    });
    connect(round(), &Round::advanced, this, &PlayPage::followPlay);
    connect(round(), &Round::startRequested, this, &PlayPage::requestStart);
    model()->setHelpGate(std::bind_front(&PlayPage::askBeforeHelp, this));
    connect(result(), &RoundResult::bestChanged, this, &PlayPage::followBest);
    connect(result(), &RoundResult::changed, this, &PlayPage::followResult);
    connect(&m_race, &Race::decided, this, &PlayPage::followRace);
    connect(&m_milestones, &Milestones::changed, this, &RoundPage::verdictChanged);
    connect(m_kind.get(), &RoundKind::originChanged, this, &PlayPage::showRanking);
    connect(m_kind.get(), &RoundKind::nextIsDue, this, &PlayPage::restart);
    connect(&context.player, &CurrentPlayer::changed, this, &RoundPage::subtitleChanged);
}

void PlayPage::begin()
{
    prepareRound();
    if (game()->facts().startsAtOnce || m_kind->terms().runsAtOnce) {
        round()->start();
    }
}

void PlayPage::continueRound(const KeptRound& kept, const VerifiedRecord& verified)
{
    enter(kept.uid, kept.player);
    m_kind->takeOver(kept);
    m_checkpoints.expectKept(verified.rules().outcome(), verified.record());
    round()->restore(verified.record(), verified.takeRules());
    if (m_kind->terms().runsAtOnce) {
        round()->resume();
    }
}

Ranking PlayPage::ranking() const
{
    RankingFacts facts = m_entry.factsAt(round()->rules().outcome());
    facts.withinTheRules = facts.withinTheRules || round()->phase() != Round::Over; // Only the end tells.
    facts.store = m_storeFacts;
    return rankingOf(facts);
}

QString PlayPage::subtitle() const
{
    return RankingWords::heading(ranking(), RoundPage::subtitle(), !table().challenge.isEmpty());
}

QString PlayPage::playerName() const
{
    if (const std::optional<Player>& player = m_kind->terms().player) {
        return shownName(player->name);
    }
    return m_storeFacts.playerRemoved ? QString() : context().player.name();
}

QString PlayPage::advice() const
{
    if (round()->isSpectating()) {
        return {};
    }
    return m_race.advice().isEmpty() ? RoundPage::advice() : m_race.advice();
}

int PlayPage::triumph() const
{
    const RoundAwards& awards = *result()->awards();
    if (m_milestones.kind() != Milestone::None) {
        return 1 + m_milestones.kind();
    }
    if (awards.givesStars()) {
        return awards.stars() == MostStars || contest().isWon ? 1 : 0;
    }
    if (m_race.isOn() && !contest().isWon) {
        return awards.isNew() ? 1 : 0;
    }
    return awards.isNew() ? 2 : result()->isNewBest() || contest().isWon ? 1 : 0;
}

void PlayPage::restart()
{
    if (round()->phase() == Round::Ready) {
        round()->start();
        return;
    }
    if (model()->startOver() || !canRestart()) {
        return;
    }
    round()->pause();
    m_checkpoints.keep(ScoreService::Urgency::Final);
    if (const QString cost = costs().restarting; !cost.isEmpty()) {
        navigator().question()->ask({.text = cost, .action = tr("Give up"), .agreed = [this] {
                                         m_checkpoints.drop();
                                         startAnother();
                                     }});
        return;
    }
    if (m_checkpoints.isUnderWay() && m_checkpoints.score()) {
        m_checkpoints.setAside();
        m_justRestarted = true;
    }
    startAnother();
}

void PlayPage::showSideBySide()
{
    navigator().push(new SideBySidePage(context(), *game(), round()->record(), toRecord(m_race.record()),
                                        m_race.rivalName()));
}

ActionList::Offer PlayPage::offer()
{
    const bool isAnswer = m_kind->terms().isFromFriend || m_race.isWithFriend();
    const QString sharing = isAnswer ? tr("Send it back") : tr("Share");
    ActionList::Offer offer{.others = usualActions(sharing)};
    if (!contest().verdict.isEmpty() && !result()->score().isEmpty() && !hasResultsInPlace()) {
        offer.others.append({tr("Side by side"), [this] { showSideBySide(); }});
    }
    const ActionList::Action again{
        m_race.isOn() ? tr("Rematch") : tr("Play again"), [this] { restart(); }, {}, false};
    if (const ActionList::Action onward = m_next.onward(); !onward.name.isEmpty()) {
        offer.main = onward;
        offer.others.insert(0, canRestart() ? 1 : 0, again);
    } else if (m_kind->terms().isFromFriend || (m_race.isWithFriend() && contest().isWon)) {
        offer.main = {sharing, [this] { share(); }};
        offer.others.removeIf([&](const ActionList::Action& action) { return action.name == sharing; });
        offer.others.prepend(again);
    } else if (!hasScoreInField()) { // The field has its own button.
        offer.main = again;
    }
    return offer;
}

void PlayPage::undoRestart()
{
    if (model()->undo() || !canUndoRestart()) {
        return;
    }
    round()->pause();
    if (!canUndoRestart()) {
        return; // Its time ran out just then.
    }
    m_gate.abandon();
    m_checkpoints.keep(ScoreService::Urgency::Final);
    const KeptRound earlier = m_checkpoints.takeSetAside();
    if (m_checkpoints.score()) {
        m_checkpoints.setAside();
    }
    m_justRestarted = false;
    continueRound(earlier, VerifiedRecord(*game(), earlier.record));
}

void PlayPage::load()
{
    RoundPage::load();
    if (round()->phase() == Round::Over) {
        return;
    }
    scores().read(
        this, [kept = m_checkpoints.asKept()](ScoreStore& store) { return RoundKeeper(store).factsOn(kept); },
        [this, uid = m_entry.uid, asked = round()->record().elapsed](const StoreFacts& facts) {
            // An answer about an earlier moment would take this window's own later play for another's.
            if (uid == m_entry.uid && asked == round()->record().elapsed && round()->phase() != Round::Over) {
                m_storeFacts = facts;
                showRanking();
            }
        });
}

QString PlayPage::costOfLeaving() const
{
    const bool losesScore = m_checkpoints.isUnderWay() && !table().resumable && m_checkpoints.score();
    return costs().leaving.isEmpty() && losesScore
               ? tr("Leave this round? It cannot be continued, and its score is not kept.")
               : costs().leaving;
}

void PlayPage::leave()
{
    m_gate.abandon();
    round()->pause();
    m_checkpoints.leave();
    if (m_checkpoints.isUnderWay()) {
        m_kind->end({});
    }
    m_kind->setCovered(true);
}

void PlayPage::setCovered(bool covered)
{
    if (covered) {
        suspend();
        round()->pause();
    }
    m_kind->setCovered(covered);
}

void PlayPage::suspend()
{
    m_startsPaused = true;
    if (round()->isInteractive() || m_checkpoints.isBehind()) {
        round()->pause();
        m_checkpoints.keep(ScoreService::Urgency::Checkpoint);
    }
}

void PlayPage::noteScreenTurned()
{
    if (round()->mode().countdown || round()->mode().countIn) {
        suspend();
    }
}

bool PlayPage::escape()
{
    const Round::Phase phase = round()->phase();
    if (phase == Round::Running) {
        round()->pause();
    } else if (phase == Round::Paused) {
        round()->resume();
    }
    return phase == Round::Running || phase == Round::Paused;
}

bool PlayPage::ignoresPresses() const
{
    return round()->phase() == Round::Over && !hasResultsInPlace() &&
           (!m_resultShownAt || context().environment.time() - *m_resultShownAt < LatePress);
}

void PlayPage::enter(const QString& uid, PlayerId player)
{
    m_entry.uid = uid;
    m_entry.player = player;
    m_storeFacts = {};
    result()->setPlayer(player);
}

void PlayPage::prepareRound()
{
    enter(QUuid::createUuid().toString(QUuid::WithoutBraces),
          m_kind->terms().player.value_or(Player{context().settings.player()}).id);
    m_checkpoints.expectFresh();
    m_resultShownAt.reset();
    result()->clear();
    m_kind->prepare(*round(), context().environment);
    round()->setHeld(m_kind->stakeOf(*round(), context().environment.today()).has_value());
}

void PlayPage::startAnother()
{
    prepareRound();
    round()->start();
}

void PlayPage::requestStart()
{
    m_startsPaused = false;
    const std::optional<RoundKind::Stake> stake = m_kind->stakeOf(*round(), context().environment.today());
    if (!stake) {
        admit(false);
        return;
    }
    KeptRound fresh = m_checkpoints.asKept();
    fresh.challenge = stake->day.toString(Qt::ISODate);
    fresh.record = table().resumable ? fresh.record : QByteArray();
    m_gate.pass({.fresh = fresh,
                 .intent = stake->intent,
                 .action = tr("Practise"),
                 .admitted = std::bind_front(&PlayPage::admit, this),
                 .refused = [this] {
                     if (game()->facts().startsAtOnce && navigator().page() == this) {
                         navigator().back(); // It has no button to try again with.
                     }
                 }});
}

void PlayPage::admit(bool ranked)
{
    m_storeFacts.attemptLost = false; // The answer is newer.
    if (const QString news = m_kind->admit(ranked); !news.isEmpty()) {
        notices().confirm(news);
    }
    round()->setHeld(false);
    round()->start();
    if (m_startsPaused) {
        round()->pause();
    }
}

RoundKind::Costs PlayPage::costs() const
{
    return m_checkpoints.isUnderWay() ? m_kind->costs(*round()) : RoundKind::Costs();
}

void PlayPage::askBeforeHelp(const std::function<void()>& help)
{
    const QString cost = costs().help;
    if (cost.isEmpty()) {
        help();
        return;
    }
    round()->pause();
    navigator().question()->ask({.text = cost,
                                 .action = tr("Take help"),
                                 .agreed =
                                     [this, help] {
                                         m_kind->acceptHelp();
                                         round()->resume();
                                         help();
                                     },
                                 .cancelled = [this] { round()->resume(); }});
}

void PlayPage::showRanking()
{
    model()->setRanked(ranking() == Ranking::Ranked);
    emit subtitleChanged();
}

void PlayPage::followPlay()
{
    if (model()->isRanked() != (ranking() == Ranking::Ranked)) {
        showRanking();
    }
    if (m_justRestarted && round()->record().elapsed > SlipTime) {
        m_justRestarted = false;
        emit undoChanged();
    }
}

void PlayPage::followResult()
{
    if (result()->isReady()) {
        m_resultShownAt = m_resultShownAt.value_or(context().environment.time());
        Announcer::say(contest().verdict);
        announceResult();
        Announcer::say(m_milestones.title());
        emit sounded(fanfareFor(*result(), triumph()));
    }
}

void PlayPage::followRace()
{
    const Rival& rival = m_kind->terms().rival;
    if (rival.kind == Rival::Bot && contest().isWon && !round()->rules().outcome().assisted) {
        scores().noteWin(
            {.player = m_entry.player, .game = game()->id(), .mode = table().mode, .rival = rival.name});
    }
    sumUp();
}

void PlayPage::rememberLessons()
{
    Settings& settings = context().settings;
    const QString key = settings.playersKey(game()->id(), "lessons");
    if (m_kind->origin() != Origin::Bot) {
        model()->setLessonsLearnt(settings.number(key, 0, std::numeric_limits<int>::max(), 0));
    }
    connect(model(), &GameModel::lessonLearnt, this,
            [&settings, key](int lesson) { settings.set(key, lesson); });
}

void PlayPage::conclude()
{
    const auto scored = m_checkpoints.asScored();
    m_kind->end(m_checkpoints.score());
    if (ranking() == Ranking::ByBot) {
        result()->showUnranked(scored, Ranking::ByBot);
        return;
    }
    if (!scored) {
        m_checkpoints.drop();
        result()->show({}, hasResultsInPlace() ? QString() : tr("A round without a score is not stored."));
        return;
    }

    const auto show = [this, scored](const ScoreService::Saved& saved) {
        if (scored->uid != m_entry.uid) {
            return; // The next round has begun.
        }
        if (saved) {
            showSaved(saved->first, saved->second);
        } else if (!result()->isReady()) {
            result()->showUnsaved(*scored);
        }
    };
    scores().finish(table(), *scored, this, show, m_kind->terms().levelDay);
    QTimer::singleShot(SavingPatience, this, [show] { show({}); });
    m_checkpoints.dropSetAside();
}

void PlayPage::showSaved(const RoundKeeper::Finished& finished, Standing standing)
{
    m_storeFacts = finished.facts;
    showRanking();
    if (!standing.previousBest && m_knownBest && m_knownBest->uid != finished.round.uid) {
        standing.previousBest = m_knownBest->score;
    }
    if (ranking() == Ranking::Ranked) {
        result()->showRanked(finished.round, standing);
    } else {
        result()->showUnranked(finished.round, ranking());
    }
    compareWithEarlierRounds();
}

void PlayPage::followBest()
{
    const std::optional<StoredRound>& best = result()->bestRound();
    if (best || !m_checkpoints.hasBegun() || result()->isReady()) {
        m_knownBest = best;
    }
    m_pace.compareWith(best && !m_race.isOn() && !isEndless() && !hasResultsInPlace() ? best->record
                                                                                      : QByteArray());
}

} // namespace dotcade
