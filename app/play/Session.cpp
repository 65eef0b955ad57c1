#include "play/Session.h"

#include "play/DailySeed.h"
#include "play/Rerun.h"
#include "play/Simulation.h"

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

Session::Session(Services& services, Game& game, const QString& mode, PlayOptions options)
    : RoundPage("GameScreen.qml", services, game, mode, options.challenge), m_options(std::move(options)),
      m_entry{.player = services.settings.player(), .table = table()},
      m_gate(*round(), services.scores, services.question)
{
    connect(model(), &GameModel::againRequested, this, &Session::restart);
    connect(round(), &Round::phaseChanged, this, &Session::enterPhase);
    connect(round(), &Round::advanced, this, &Session::followPlay);
    connect(round(), &Round::startRequested, this, [this] { m_startsPaused = false; });
    connect(&m_gate, &DailyGate::admitted, this, &Session::admit);
    connect(&m_gate, &DailyGate::refused, this, [this] {
        if (this->game()->info().startsAtOnce) {
            emit closed(); // It has no button to try again with.
        }
    });
    connect(this, &RoundPage::bestChanged, this, [this] {
        if (bestRound() || !m_begun || result()->isReady()) {
            m_knownBest = bestRound();
        }
        const bool isLimited = !isEndless() && !hasResultsInPlace();
        m_pace = isLimited && bestRound() ? Pace(*this->game(), *bestRound()) : Pace();
        updatePace();
    });
    connect(result(), &RoundResult::changed, this, [this] {
        if (result()->isReady() && !m_resultShownAt) {
            m_resultShownAt = this->services().environment.time();
        }
        if (result()->isNewBest()) {
            emit sounded(flourish());
        }
    });
    m_checkpoint.setSingleShot(true);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] { keep(ScoreService::Urgency::Checkpoint); });
    m_nextAutoplay.setSingleShot(true);
    connect(&m_nextAutoplay, &QTimer::timeout, this, &Session::restart);

    if (!m_options.kept || !continueRound(*m_options.kept)) {
        prepareRound();
        if (game.info().startsAtOnce || round()->isSpectating()) {
            round()->start();
        }
    }
}

QString Session::subtitle() const
{
    if (m_entry.counts) {
        return RoundPage::subtitle();
    }
    return tr("%1, unranked").arg(table().challenge.isEmpty() ? RoundPage::subtitle() : tr("Practice"));
}

QString Session::pace() const
{
    if (!m_lead) {
        return {};
    }
    if (*m_lead == 0) {
        return tr("Level with your best");
    }
    return (*m_lead > 0 ? tr("%1 ahead of your best") : tr("%1 behind your best"))
        .arg(game()->format(std::abs(*m_lead)));
}

void Session::restart()
{
    if (round()->phase() == Round::Ready) {
        round()->start();
        return;
    }
    round()->pause();
    keep(ScoreService::Urgency::Final);
    if (isUnderWay() && isRankedAttempt()) {
        services().question.ask(
            {.text = tr("Give up this daily attempt? What follows is practice, and is not ranked."),
             .action = tr("Give up"),
             .agreed = [this] {
                 services().scores.drop(asKept());
                 startAnother();
             }});
        return;
    }
    if (isUnderWay() && hasScore()) {
        setAside(asKept(), true);
    }
    startAnother();
}

void Session::undoRestart()
{
    if (!canUndoRestart()) {
        return;
    }
    m_gate.abandon();
    round()->pause();
    keep(ScoreService::Urgency::Final);
    const std::optional<KeptRound> current = hasScore() ? std::optional(asKept()) : std::nullopt;
    continueRound(*std::exchange(m_setAside, {}));
    setAside(current);
}

QString Session::costOfLeaving() const
{
    if (!isUnderWay() || game()->info().resumable) {
        return {};
    }
    if (isRankedAttempt()) {
        return tr("Leave this daily attempt? It cannot be continued, and any later round is only practice.");
    }
    return hasScore() ? tr("Leave this round? It cannot be continued, and its score is not kept.")
                      : QString();
}

void Session::leave()
{
    m_gate.abandon();
    m_nextAutoplay.stop();
    round()->pause();
    keep(ScoreService::Urgency::Final);
    if (hasScore()) {
        setAside({});
    }
}

void Session::suspend()
{
    m_startsPaused = true;
    if (round()->isInteractive()) {
        round()->pause();
        keep(ScoreService::Urgency::Checkpoint);
    }
}

bool Session::escape()
{
    const Round::Phase phase = round()->phase();
    if (phase == Round::Running) {
        round()->pause();
    } else if (phase == Round::Paused) {
        round()->resume();
    }
    return phase == Round::Running || phase == Round::Paused;
}

bool Session::ignoresPresses() const
{
    return round()->phase() == Round::Over && !hasResultsInPlace() &&
           (!m_resultShownAt || services().environment.time() - *m_resultShownAt < LatePress);
}

void Session::prepareRound()
{
    const Seed seed = m_options.seed ? *m_options.seed : services().environment.freshSeed();
    m_entry.uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    m_entry.counts = !m_options.seed || m_options.wantsAttempt;
    m_begun = false;
    m_unaided = Mark();
    m_resultShownAt.reset();
    result()->clear();
    round()->reset(seed,
                   m_options.bot.isEmpty() ? nullptr : createBot(game()->plugin(), m_options.bot, seed));
    emit subtitleChanged();

    const QDate today = now().toUTC().date();
    if (!round()->isSpectating() && (m_options.wantsAttempt || seed == dailySeed(today, table().game))) {
        KeptRound fresh = asKept();
        fresh.challenge = m_options.wantsAttempt ? table().challenge : today.toString(Qt::ISODate);
        fresh.record = game()->info().resumable ? fresh.record : QByteArray();
        m_gate.guard(fresh,
                     m_options.wantsAttempt ? RoundKeeper::Intent::Attempt : RoundKeeper::Intent::Practice);
    }
}

void Session::startAnother()
{
    m_checkpoint.stop();
    m_nextAutoplay.stop();
    prepareRound();
    round()->start();
}

bool Session::continueRound(const KeptRound& kept)
{
    const Rerun rerun(*game(), kept.record);
    if (!rerun.succeeded()) {
        ScoreService& scores = services().scores;
        scores.drop(kept);
        services().notices.postWithUndo(rerun.obstacle() + ' ' + tr("It was discarded."),
                                        [&scores, kept] { scores.restore({.kept = {kept}}); });
        return false;
    }
    m_entry.uid = kept.uid;
    m_entry.counts = kept.ranked;
    m_begun = true;
    const Outcome outcome = rerun.rules().outcome();
    m_unaided = Mark{outcome, rerun.record().commands.size(), rerun.record().elapsed};
    if (outcome.assisted) {
        m_unaided.reset();
    }
    round()->restore(rerun.record());
    emit subtitleChanged();
    return true;
}

void Session::admit(bool ranked)
{
    if (std::exchange(m_options.wantsAttempt, false) && !ranked) {
        services().notices.confirm(tr("This day's attempt is already used, so this round is practice."));
    }
    m_entry.counts = ranked;
    emit subtitleChanged();
    round()->start();
    if (m_startsPaused) {
        round()->pause();
    }
}

void Session::enterPhase()
{
    m_begun = m_begun || round()->isInteractive();
    if (round()->phase() == Round::Over) {
        conclude();
    }
    emit undoChanged();
}

void Session::followPlay()
{
    updatePace();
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

void Session::keep(ScoreService::Urgency urgency)
{
    m_checkpoint.stop();
    const auto scored = m_entry.scored(round()->record(), round()->rules().outcome(), now());
    if (isUnderWay() && game()->info().resumable && (scored || isRankedAttempt())) {
        services().scores.keep(table(), asKept(), isEndless() ? scored : std::nullopt, urgency);
    }
}

/// At once, and with the help in the kept record, or killing the program would undo the help.
void Session::keepUnaidedScore(const Mark& mark)
{
    RoundRecord record = round()->record();
    record.commands.resize(mark.commands);
    record.elapsed = mark.elapsed;
    if (isUnderWay() && game()->info().resumable && (mark.outcome.score || isRankedAttempt())) {
        services().scores.keep(table(), asKept(),
                               isEndless() ? m_entry.scored(record, mark.outcome, now()) : std::nullopt,
                               ScoreService::Urgency::Final);
    }
}

void Session::setAside(const std::optional<KeptRound>& round, bool justRestarted)
{
    if (m_setAside && game()->info().resumable) {
        services().scores.drop(*m_setAside);
    }
    m_setAside = round;
    m_justRestarted = justRestarted;
    emit undoChanged();
}

void Session::conclude()
{
    const auto scored = m_entry.scored(round()->record(), round()->rules().outcome(), now());
    if (round()->isSpectating()) {
        result()->show(scored, tr("Played by a bot, so not stored."));
        m_nextAutoplay.start(3s);
        return;
    }
    if (!scored) {
        if (isRankedAttempt()) {
            services().scores.drop(asKept());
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
    services().scores.finish(table(), *scored, this, show);
    QTimer::singleShot(SavingPatience, this, [show] { show({}); });
    setAside({});
}

void Session::showSaved(const StoredRound& round, Standing standing)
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

QString Session::whyUnranked(const StoredRound& round) const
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

void Session::updatePace()
{
    if (const std::optional<int> lead = m_pace.lead(round()->rules()); std::exchange(m_lead, lead) != lead) {
        emit paceChanged();
    }
}

} // namespace dotcade
