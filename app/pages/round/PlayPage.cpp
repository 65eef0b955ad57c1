#include "round/PlayPage.h"

#include "DailySeed.h"
#include "RecordBytes.h"
#include "round/Fanfare.h"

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

PlayPage::PlayPage(Navigator& navigator, Game& game, const QString& mode, PlayOptions options,
                   const Environment& environment, Settings& settings, ScoreService& scores, Notices& notices)
    : RoundPage("round/RoundScreen.qml", navigator, game, game.table(mode, options.challenge),
                environment.time, settings, scores, notices, options.playerOr(settings.player())),
      m_environment(environment), m_options(std::move(options)),
      m_entry{.player = m_options.playerOr(settings.player()), .table = table(), .rival = m_options.rival},
      m_gate(scores, *navigator.question()), m_saver(*round(), m_entry, environment, scores),
      m_pace(game, *round()), m_race(game, *round(), m_options.rival),
      m_next(navigator, game, mode, m_options, *result()), m_autoplay(game, m_options.bot, *round())
{
    if (m_options.bot.isEmpty() && m_options.challenge.isEmpty() && !isLevel()) {
        settings.setLastMode(game.id(), mode);
    }
    round()->allowCountdown();
    connect(model(), &GameModel::againRequested, this, &PlayPage::restart);
    connect(round(), &Round::phaseChanged, this, [this] {
        if (round()->phase() == Round::Over) {
            conclude();
        }
        emit undoChanged();
    });
    connect(round(), &Round::advanced, this, &PlayPage::followPlay);
    connect(round(), &Round::startRequested, this, &PlayPage::requestStart);
    model()->setHelpGate(std::bind_front(&PlayPage::askBeforeHelp, this));
    connect(result(), &RoundResult::bestChanged, this, &PlayPage::followBest);
    connect(result(), &RoundResult::changed, this, &PlayPage::followResult);
    connect(&m_autoplay, &Autoplay::nextIsDue, this, &PlayPage::restart);
}

void PlayPage::begin()
{
    prepareRound();
    if (game()->facts().startsAtOnce || isLevel() || round()->isSpectating()) {
        round()->start();
    }
}

QString PlayPage::subtitle() const
{
    if (m_entry.counts) {
        return RoundPage::subtitle();
    }
    return tr("%1, unranked").arg(table().challenge.isEmpty() ? RoundPage::subtitle() : tr("Practice"));
}

void PlayPage::restart()
{
    if (round()->phase() == Round::Ready) {
        round()->start();
        return;
    }
    if (model()->startOver() || m_options.turn) {
        return;
    }
    round()->pause();
    m_saver.keep(ScoreService::Urgency::Final);
    if (m_saver.isUnderWay() && m_saver.isRankedAttempt()) {
        navigator().question()->ask(
            {.text = tr("Give up this daily attempt? What follows is practice, and is not ranked."),
             .action = tr("Give up"),
             .agreed = [this] {
                 scores().drop(m_saver.asKept());
                 startAnother();
             }});
        return;
    }
    if (m_saver.isUnderWay() && m_saver.score()) {
        m_saver.setAside();
        m_justRestarted = true;
    }
    startAnother();
}

void PlayPage::showSideBySide()
{
    navigator().showSideBySide(*game(), round()->record(), toRecord(m_race.record()), m_race.rivalName());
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
    m_saver.keep(ScoreService::Urgency::Final);
    const KeptRound earlier = m_saver.takeSetAside();
    if (m_saver.score()) {
        m_saver.setAside();
    }
    m_justRestarted = false;
    continueRound(earlier, VerifiedRecord(*game(), earlier.record));
}

QString PlayPage::costOfLeaving() const
{
    if (m_saver.isUnderWay() && m_options.turn) {
        return tr("Give up this turn? It then has no score in the match.");
    }
    if (!m_saver.isUnderWay() || table().resumable) {
        return {};
    }
    if (m_saver.isRankedAttempt()) {
        return tr("Leave this daily attempt? It cannot be continued, and any later round is only practice.");
    }
    return m_saver.score() ? tr("Leave this round? It cannot be continued, and its score is not kept.")
                           : QString();
}

void PlayPage::leave()
{
    m_gate.abandon();
    m_autoplay.cancelNext();
    round()->pause();
    m_saver.keep(ScoreService::Urgency::Final);
    m_saver.dropSetAsideIfPassed();
    if (m_options.turn && m_saver.isUnderWay()) {
        m_options.turn->ended({});
    }
}

void PlayPage::setCovered(bool covered)
{
    m_autoplay.setCovered(covered);
    if (covered) {
        suspend();
        round()->pause();
    } else if (round()->isSpectating()) {
        round()->phase() == Round::Over ? restart() : round()->resume();
    }
}

void PlayPage::suspend()
{
    m_startsPaused = true;
    if (round()->isInteractive() || m_saver.isBehind()) {
        round()->pause();
        m_saver.keep(ScoreService::Urgency::Checkpoint);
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
           (!m_resultShownAt || m_environment.time() - *m_resultShownAt < LatePress);
}

void PlayPage::prepareRound()
{
    const std::optional<Seed> given = isLevel() ? m_options.seed.value_or(0) : m_options.seed;
    const Seed seed = given ? *given : m_environment.freshSeed();
    m_entry.uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    m_entry.counts =
        !given || m_options.wantsAttempt || isLevel() || (m_options.turn && m_options.turn->isRanked);
    m_saver.expectFresh();
    m_resultShownAt.reset();
    result()->clear();
    if (m_options.bot.isEmpty()) {
        round()->reset(seed);
    } else {
        m_autoplay.prepare(seed);
    }
    emit subtitleChanged();
    round()->setHeld(!round()->isSpectating() &&
                     (m_options.wantsAttempt || seed == dailySeed(m_environment.today(), table().game)));
}

void PlayPage::startAnother()
{
    m_autoplay.cancelNext();
    prepareRound();
    round()->start();
}

void PlayPage::continueRound(const KeptRound& kept, const VerifiedRecord& verified)
{
    m_entry.uid = kept.uid;
    m_entry.counts = kept.ranked;
    m_saver.expectKept(verified.rules().outcome(), verified.record());
    round()->restore(verified.record(), verified.takeRules());
    emit subtitleChanged();
    if (isLevel()) {
        round()->resume(); // No clock runs that the player would need a moment for.
    }
}

void PlayPage::requestStart()
{
    m_startsPaused = false;
    KeptRound fresh = m_saver.asKept();
    fresh.challenge =
        m_options.wantsAttempt ? table().challenge : m_environment.today().toString(Qt::ISODate);
    fresh.record = table().resumable ? fresh.record : QByteArray();
    if (!m_options.wantsAttempt && round()->record().seed != dailySeed(m_environment.today(), table().game)) {
        admit(false); // The day has turned since the round was prepared.
        return;
    }
    m_gate.pass(
        {.fresh = fresh,
         .intent = m_options.wantsAttempt ? RoundKeeper::Intent::Attempt : RoundKeeper::Intent::Practice,
         .action = tr("Practise"),
         .admitted = std::bind_front(&PlayPage::admit, this),
         .refused = [this] {
             if (game()->facts().startsAtOnce && navigator().page() == this) {
                 navigator().back(); // It has no button to try again with.
             }
         }});
}

void PlayPage::askBeforeHelp(const std::function<void()>& help)
{
    if (!m_saver.isRankedAttempt()) {
        help();
        return;
    }
    round()->pause();
    navigator().question()->ask({.text = tr("Take help? This daily attempt will then not be ranked."),
                                 .action = tr("Take help"),
                                 .agreed =
                                     [this, help] {
                                         m_entry.counts = false;
                                         emit subtitleChanged();
                                         round()->resume();
                                         help();
                                     },
                                 .cancelled = [this] { round()->resume(); }});
}

void PlayPage::admit(bool ranked)
{
    if (std::exchange(m_options.wantsAttempt, false) && !ranked) {
        notices().confirm(tr("This day's attempt is already used, so this round is practice."));
    }
    m_entry.counts = ranked;
    emit subtitleChanged();
    round()->setHeld(false);
    round()->start();
    if (m_startsPaused) {
        round()->pause();
    }
}

void PlayPage::followPlay()
{
    if (m_justRestarted && round()->record().elapsed > SlipTime) {
        m_justRestarted = false;
        emit undoChanged();
    }
}

void PlayPage::followResult()
{
    if (result()->isReady()) {
        m_resultShownAt = m_resultShownAt.value_or(m_environment.time());
        Announcer::say(m_race.verdict());
        announceResult();
        emit sounded(fanfareFor(*result()));
    }
}

void PlayPage::conclude()
{
    const auto scored = m_saver.asScored();
    if (m_options.turn) {
        m_options.turn->ended(m_saver.score());
    }
    if (round()->isSpectating()) {
        result()->show(scored, tr("Played by a bot, so not stored."));
        m_autoplay.scheduleNext();
        return;
    }
    if (!scored) {
        if (m_saver.isRankedAttempt()) {
            scores().drop(m_saver.asKept());
        }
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
            result()->show(scored, tr("Not saved yet."));
        }
    };
    scores().finish(table(), *scored, this, show);
    QTimer::singleShot(SavingPatience, this, [show] { show({}); });
    m_saver.dropSetAside();
    noteDailyLevel();
}

/// It counts for the streak. Undo is free, so it has no single attempt to guard.
void PlayPage::noteDailyLevel()
{
    const QDate today = m_environment.today();
    const KeptRound solved{.player = m_entry.player,
                           .game = dailyLevelKey(table().game),
                           .challenge = today.toString(Qt::ISODate)};
    if (isLevel() && round()->record().seed == dailySeed(today, solved.game)) {
        scores().write(
            this,
            [solved](ScoreStore& store) {
                return RoundKeeper(store).begin(solved, RoundKeeper::Intent::Attempt);
            },
            [](RoundKeeper::Admission) {});
    }
}

void PlayPage::showSaved(const StoredRound& round, Standing standing)
{
    if (!standing.previousBest && m_knownBest && m_knownBest->uid != round.uid) {
        standing.previousBest = m_knownBest->score;
    }
    if (round.ranked) {
        result()->showRanked(round, standing);
    } else {
        result()->show(round, whyUnranked(round));
    }
    compareWithEarlierRounds();
}

QString PlayPage::whyUnranked(const StoredRound& round) const
{
    if (isLevel() || !this->round()->mode().ranked) {
        return {};
    }
    if (round.assisted) {
        return tr("Unranked: played with help.");
    }
    if (!m_entry.counts && (m_race.isOn() || m_options.turn)) {
        return tr("Unranked: this round has been seen before.");
    }
    if (m_entry.counts && !this->round()->rules().outcome().ranked) {
        return tr("Unranked by this mode's rules.");
    }
    return table().challenge.isEmpty() ? tr("Unranked: played on a chosen seed.")
                                       : tr("Unranked: only the day's first attempt counts.");
}

void PlayPage::followBest()
{
    const std::optional<StoredRound>& best = result()->bestRound();
    if (best || !m_saver.hasBegun() || result()->isReady()) {
        m_knownBest = best;
    }
    m_pace.compareWith(best && !m_race.isOn() && !isEndless() && !hasResultsInPlace() ? best->record
                                                                                      : QByteArray());
}

} // namespace dotcade
