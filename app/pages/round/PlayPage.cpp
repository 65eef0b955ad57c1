#include "round/PlayPage.h"

#include "DailySeed.h"
#include "Simulation.h"

#include <QUuid>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// A press this soon after the result appears was meant for the game.
constexpr auto LatePress = 500ms;
/// With time for the disk, a crash then loses at most five seconds.
constexpr auto CheckpointDelay = 3s;
/// A result waits this long for the disk, and is then shown as not saved yet.
constexpr auto SavingPatience = 1s;
/// For this much play after a restart, its Undo is in view. After that it is on the pause screen.
constexpr Millis SlipTime = 10'000;

Cue flourish()
{
    Cue cue;
    for (const int step : {5, 7, 8, 10, 12}) {
        const double delay = 0.08 * static_cast<double>(cue.size());
        cue.push_back({.hertz = pentatonic(step), .gain = 0.35, .delay = delay, .length = 0.4});
    }
    return cue;
}

} // namespace

PlayPage::PlayPage(Navigator& navigator, Game& game, const QString& mode, PlayOptions options,
                   const Environment& environment, Settings& settings, ScoreService& scores, Notices& notices)
    : RoundPage("round/RoundScreen.qml", navigator, game, game.table(mode, options.challenge),
                environment.time, settings, scores, notices),
      m_environment(environment), m_options(std::move(options)),
      m_entry{.player = settings.player(), .table = table()}, m_gate(scores, *navigator.question()),
      m_pace(game, *round())
{
    if (m_options.bot.isEmpty() && m_options.challenge.isEmpty()) {
        settings.setLastMode(game.id(), mode);
    }
    round()->allowCountdown();
    connect(model(), &GameModel::againRequested, this, &PlayPage::restart);
    connect(round(), &Round::phaseChanged, this, &PlayPage::enterPhase);
    connect(round(), &Round::advanced, this, &PlayPage::followPlay);
    connect(round(), &Round::startRequested, this, &PlayPage::requestStart);
    model()->setHelpGate(std::bind_front(&PlayPage::askBeforeHelp, this));
    connect(result(), &RoundResult::bestChanged, this, &PlayPage::followBest);
    connect(result(), &RoundResult::changed, this, [this] {
        if (result()->isReady() && !m_resultShownAt) {
            m_resultShownAt = m_environment.time();
        }
        if (result()->isReady()) {
            announceResult();
        }
        if (result()->isNewBest()) {
            emit sounded(flourish());
        }
    });
    m_checkpoint.setSingleShot(true);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] { keep(ScoreService::Urgency::Checkpoint); });
    m_nextAutoplay.setSingleShot(true);
    connect(&m_nextAutoplay, &QTimer::timeout, this, &PlayPage::restart);
}

void PlayPage::begin()
{
    prepareRound();
    if (game()->facts().startsAtOnce || round()->isSpectating()) {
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
    round()->pause();
    keep(ScoreService::Urgency::Final);
    if (isUnderWay() && isRankedAttempt()) {
        navigator().question()->ask(
            {.text = tr("Give up this daily attempt? What follows is practice, and is not ranked."),
             .action = tr("Give up"),
             .agreed = [this] {
                 scores().drop(asKept());
                 startAnother();
             }});
        return;
    }
    if (isUnderWay() && score()) {
        setAside();
        m_justRestarted = true;
    }
    startAnother();
}

void PlayPage::undoRestart()
{
    if (!canUndoRestart()) {
        return;
    }
    round()->pause();
    if (!canUndoRestart()) {
        return; // Its time ran out just then.
    }
    m_gate.abandon();
    keep(ScoreService::Urgency::Final);
    const KeptRound earlier = *std::exchange(m_setAside, {});
    if (score()) {
        setAside();
    }
    m_justRestarted = false;
    continueRound(earlier, VerifiedRecord(*game(), earlier.record));
}

QString PlayPage::costOfLeaving() const
{
    if (!isUnderWay() || table().resumable) {
        return {};
    }
    if (isRankedAttempt()) {
        return tr("Leave this daily attempt? It cannot be continued, and any later round is only practice.");
    }
    return score() ? tr("Leave this round? It cannot be continued, and its score is not kept.") : QString();
}

void PlayPage::leave()
{
    m_gate.abandon();
    m_nextAutoplay.stop();
    round()->pause();
    keep(ScoreService::Urgency::Final);
    if (score() && !table().isBetter(m_setAsideScore, *score())) {
        dropSetAside();
    }
}

void PlayPage::setCovered(bool covered)
{
    if (covered) {
        suspend();
        round()->pause();
        m_nextAutoplay.stop();
    } else if (round()->isSpectating()) {
        round()->phase() == Round::Over ? restart() : round()->resume();
    }
}

void PlayPage::suspend()
{
    m_startsPaused = true;
    if (round()->isInteractive() || (isUnderWay() && m_checkpoint.isActive())) {
        round()->pause();
        keep(ScoreService::Urgency::Checkpoint);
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
    const Seed seed = m_options.seed ? *m_options.seed : m_environment.freshSeed();
    m_entry.uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    m_entry.counts = !m_options.seed || m_options.wantsAttempt;
    m_begun = false;
    m_unaided = Mark();
    m_resultShownAt.reset();
    result()->clear();
    round()->reset(seed, m_options.bot.isEmpty()
                             ? nullptr
                             : createBot(game()->plugin(), table().mode, m_options.bot, seed));
    emit subtitleChanged();
    round()->setHeld(!round()->isSpectating() &&
                     (m_options.wantsAttempt || seed == dailySeed(m_environment.today(), table().game)));
}

void PlayPage::startAnother()
{
    m_checkpoint.stop();
    m_nextAutoplay.stop();
    prepareRound();
    round()->start();
}

void PlayPage::continueRound(const KeptRound& kept, const VerifiedRecord& verified)
{
    m_entry.uid = kept.uid;
    m_entry.counts = kept.ranked;
    m_begun = true;
    const Outcome outcome = verified.rules().outcome();
    m_unaided = Mark{outcome, verified.record().commands.size(), verified.record().elapsed};
    if (outcome.assisted) {
        m_unaided.reset();
    }
    round()->restore(verified.record(), verified.takeRules());
    emit subtitleChanged();
}

void PlayPage::requestStart()
{
    m_startsPaused = false;
    KeptRound fresh = asKept();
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
    if (!isRankedAttempt()) {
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

void PlayPage::enterPhase()
{
    m_begun = m_begun || round()->isInteractive();
    if (round()->phase() == Round::Over) {
        conclude();
    }
    emit undoChanged();
}

void PlayPage::followPlay()
{
    const RoundRecord& record = round()->record();
    if (m_justRestarted && record.elapsed > SlipTime) {
        m_justRestarted = false;
        emit undoChanged();
    }
    if (Outcome outcome = round()->rules().outcome(); !outcome.assisted) {
        m_unaided = Mark{std::move(outcome), record.commands.size(), record.elapsed};
    } else if (m_unaided) {
        keepUnaidedScore(*std::exchange(m_unaided, {}));
        keep(ScoreService::Urgency::Checkpoint);
    }
    if (!m_checkpoint.isActive()) {
        m_checkpoint.start(CheckpointDelay);
    }
}

void PlayPage::keep(ScoreService::Urgency urgency)
{
    m_checkpoint.stop();
    const auto scored = m_entry.scored(round()->record(), round()->rules().outcome(), now());
    if (isUnderWay() && table().resumable && (scored || isRankedAttempt())) {
        scores().keep(table(), asKept(), isEndless() ? scored : std::nullopt, urgency);
    }
}

/// At once, and with the help in the kept record, or killing the program would undo the help.
void PlayPage::keepUnaidedScore(const Mark& mark)
{
    RoundRecord record = round()->record();
    record.commands.resize(mark.commands);
    record.elapsed = mark.elapsed;
    if (isUnderWay() && table().resumable && (mark.outcome.score || !table().challenge.isEmpty())) {
        scores().keep(table(), asKept(),
                      isEndless() ? m_entry.scored(record, mark.outcome, now()) : std::nullopt,
                      ScoreService::Urgency::Final);
    }
}

void PlayPage::setAside()
{
    dropSetAside();
    m_setAside = asKept();
    m_setAsideScore = *score();
}

void PlayPage::dropSetAside()
{
    if (const std::optional<KeptRound> dropped = std::exchange(m_setAside, {});
        dropped && table().resumable) {
        scores().drop(*dropped);
    }
}

void PlayPage::conclude()
{
    const auto scored = m_entry.scored(round()->record(), round()->rules().outcome(), now());
    if (round()->isSpectating()) {
        result()->show(scored, tr("Played by a bot, so not stored."));
        m_nextAutoplay.start(3s);
        return;
    }
    if (!scored) {
        if (isRankedAttempt()) {
            scores().drop(asKept());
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
    dropSetAside();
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
    if (round.assisted) {
        return tr("Unranked: played with help.");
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
    if (best || !m_begun || result()->isReady()) {
        m_knownBest = best;
    }
    m_pace.compareWith(best && !isEndless() && !hasResultsInPlace() ? best->record : QByteArray());
}

} // namespace dotcade
