#include "play/Session.h"

#include "play/Rerun.h"
#include "play/Simulation.h"
#include "scores/Attempts.h"
#include "scores/RecordBytes.h"

#include <QUuid>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// A press this soon after the result appears was meant for the game.
constexpr auto LatePress = 500ms;
/// With time for the disk, a crash then loses at most five seconds.
constexpr auto CheckpointDelay = 3s;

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
    : RoundPage("GameScreen.qml", services, game, mode, options.challenge), m_options(std::move(options))
{
    connect(model(), &GameModel::againRequested, this, &Session::restart);
    connect(round(), &Round::phaseChanged, this, &Session::enterPhase);
    connect(round(), &Round::advanced, this, [this] {
        updatePace();
        if (round()->rules().outcome().assisted && !std::exchange(m_wasAssisted, true)) {
            keep(ScoreService::Urgency::Checkpoint); // Or killing the program would undo the help.
        } else if (!m_checkpoint.isActive()) {
            m_checkpoint.start(CheckpointDelay);
        }
    });
    connect(this, &RoundPage::bestChanged, this, [this] {
        const bool isLimited = !isEndless() && !hasResultsInPlace();
        m_pace = isLimited && bestRound() ? Pace(*this->game(), *bestRound()) : Pace();
        updatePace();
    });
    connect(result(), &RoundResult::changed, this, [this] {
        m_resultShownAt = this->services().environment.time();
        if (result()->isNewBest()) {
            emit sounded(flourish());
        }
    });
    m_checkpoint.setSingleShot(true);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] { keep(ScoreService::Urgency::Checkpoint); });
    m_nextAutoplay.setSingleShot(true);
    connect(&m_nextAutoplay, &QTimer::timeout, this, &Session::restart);

    if (!continueKeptRound()) {
        prepareRound();
        if (game.info().startsAtOnce || round()->isSpectating()) {
            round()->start();
        }
    }
}

QString Session::subtitle() const
{
    const bool hasChosenSeed = m_options.seed && m_options.challenge.isEmpty() && !m_options.kept;
    return hasChosenSeed ? tr("%1, unranked").arg(RoundPage::subtitle()) : RoundPage::subtitle();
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
    leave();
    prepareRound();
    round()->start();
}

void Session::leave()
{
    round()->pause();
    keep(ScoreService::Urgency::Final);
    m_nextAutoplay.stop();
}

void Session::suspend()
{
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
           (!result()->isReady() || services().environment.time() - m_resultShownAt < LatePress);
}

void Session::prepareRound()
{
    const Seed seed = m_options.seed ? *m_options.seed : services().environment.freshSeed();
    m_uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    m_begun = false;
    m_wasAssisted = false;
    m_counts = !m_options.seed || !m_options.challenge.isEmpty();
    result()->clear();
    round()->reset(seed,
                   m_options.bot.isEmpty() ? nullptr : createBot(game()->plugin(), m_options.bot, seed));
}

bool Session::continueKeptRound()
{
    if (!m_options.kept) {
        return false;
    }
    const Rerun rerun(*game(), m_options.kept->record);
    if (!rerun.succeeded()) {
        services().notices.post(rerun.obstacle());
        return false;
    }
    m_uid = m_options.kept->uid;
    m_begun = true;
    m_counts = m_options.kept->ranked;
    round()->restore(rerun.record());
    return true;
}

void Session::enterPhase()
{
    if (round()->isInteractive() && !std::exchange(m_begun, true)) {
        begin();
    } else if (round()->phase() == Round::Over) {
        conclude();
    }
}

void Session::begin()
{
    services().scores.read(
        this,
        [table = table(), player = services().settings.player()](ScoreStore& store) {
            // A kept endless round loses nothing by this: its score was stored when it was kept.
            KeptRounds(store).dropAll(table, player);
            return table.challenge.isEmpty() || Attempts(store, player).begin(table.challenge, table.game);
        },
        [this, uid = m_uid](bool isFirstAttempt) {
            m_counts = m_counts && (isFirstAttempt || uid != m_uid);
        });
}

void Session::keep(ScoreService::Urgency urgency)
{
    m_checkpoint.stop();
    const std::optional<StoredRound> scored = scoredRound();
    const bool isUnderWay = m_begun && round()->phase() != Round::Over;
    if (!isUnderWay || !game()->info().resumable || (!scored && table().challenge.isEmpty())) {
        return;
    }
    services().scores.keep({.uid = m_uid,
                            .player = services().settings.player(),
                            .game = table().game,
                            .mode = table().mode,
                            .ranked = m_counts,
                            .challenge = table().challenge,
                            .keptAt = services().environment.dateTime(),
                            .record = toBytes(round()->record())},
                           isEndless() ? scored : std::nullopt, urgency);
}

void Session::conclude()
{
    const std::optional<StoredRound> scored = scoredRound();
    if (round()->isSpectating()) {
        result()->show(scored, tr("Played by a bot, so not stored."));
        m_nextAutoplay.start(3s);
    } else if (!scored) {
        services().scores.forget(m_uid);
        result()->show({}, hasResultsInPlace() ? QString() : tr("A round without a score is not stored."));
    } else {
        services().scores.save(table(), *scored, this, [this, scored](std::optional<Standing> standing) {
            if (scored->uid != m_uid) {
                return; // The next round has begun.
            }
            if (standing && scored->ranked) {
                result()->showRanked(*scored, *standing);
            } else {
                result()->show(scored, standing ? whyUnranked() : tr("Not saved yet."));
            }
            compareWithEarlierRounds();
        });
    }
}

std::optional<StoredRound> Session::scoredRound() const
{
    const Outcome outcome = round()->rules().outcome();
    if (!outcome.score) {
        return {};
    }
    return StoredRound{.uid = m_uid,
                       .player = services().settings.player(),
                       .game = table().game,
                       .mode = table().mode,
                       .epoch = table().epoch,
                       .score = *outcome.score,
                       .ranked = whyUnranked().isEmpty(),
                       .assisted = outcome.assisted,
                       .device = QString::fromStdString(outcome.device),
                       .challenge = table().challenge,
                       .playedAt = services().environment.dateTime(),
                       .elapsed = round()->record().elapsed,
                       .record = toBytes(round()->record())};
}

QString Session::whyUnranked() const
{
    const Outcome outcome = round()->rules().outcome();
    if (outcome.assisted) {
        return tr("Unranked: played with help.");
    }
    if (!m_counts) {
        return table().challenge.isEmpty() ? tr("Unranked: played on a chosen seed.")
                                           : tr("Unranked: only the day's first attempt counts.");
    }
    return outcome.ranked ? QString() : tr("Unranked by this mode's rules.");
}

void Session::updatePace()
{
    if (const std::optional<int> lead = m_pace.lead(round()->rules()); std::exchange(m_lead, lead) != lead) {
        emit paceChanged();
    }
}

} // namespace dotcade
