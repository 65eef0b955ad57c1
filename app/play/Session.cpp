#include "play/Session.h"

#include "play/Simulation.h"
#include "scores/RecordBytes.h"

#include <QUuid>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// A press this soon after the result appears was meant for the game.
constexpr auto LatePress = 500ms;

Cue flourish()
{
    Cue cue;
    for (const int step : {5, 7, 8, 10, 12}) {
        cue.push_back({.hertz = pentatonic(step),
                       .gain = 0.35,
                       .delay = 0.08 * static_cast<double>(cue.size()),
                       .length = 0.4});
    }
    return cue;
}

} // namespace

Session::Session(Services& services, Game& game, const QString& mode, PlayOptions options)
    : Page("GameScreen.qml"), m_services(services), m_game(game), m_options(std::move(options)),
      m_preferences(services.settings, game.id()), m_round(game.plugin(), mode, 0, services.environment.time),
      m_model(game.plugin().createModel(m_round, m_preferences)), m_result(game), m_top(game)
{
    connect(m_model.get(), &GameModel::sounded, this, &Session::sounded);
    connect(m_model.get(), &GameModel::againRequested, this, &Session::restart);
    connect(&m_round, &Round::phaseChanged, this, [this] {
        if (m_round.phase() == Round::Over) {
            conclude();
        }
    });
    connect(&m_result, &RoundResult::changed, this, [this] {
        m_resultShownAt = m_services.environment.time();
        if (m_result.isNewBest()) {
            emit sounded(flourish());
        }
    });
    connect(&services.scores, &ScoreService::changed, this, &Session::loadScores);
    m_nextAutoplay.setSingleShot(true);
    connect(&m_nextAutoplay, &QTimer::timeout, this, &Session::restart);

    loadScores();
    prepareRound();
    if (game.info().startsAtOnce || m_round.isSpectating()) {
        m_round.start();
    }
}

void Session::restart()
{
    leave();
    prepareRound();
    m_round.start();
}

void Session::leave()
{
    if (isEndless()) {
        m_round.finish();
    }
    m_round.pause();
    m_nextAutoplay.stop();
}

void Session::suspend()
{
    if (m_round.isInteractive()) {
        m_round.pause();
    }
}

bool Session::escape()
{
    const Round::Phase phase = m_round.phase();
    if (phase == Round::Running) {
        m_round.pause();
    } else if (phase == Round::Paused) {
        m_round.resume();
    }
    return phase == Round::Running || phase == Round::Paused;
}

bool Session::ignoresPresses() const
{
    return m_round.phase() == Round::Over && !hasResultsInPlace() &&
           (!m_result.isReady() || m_services.environment.time() - m_resultShownAt < LatePress);
}

void Session::prepareRound()
{
    const Seed seed = m_options.seed ? *m_options.seed : m_services.environment.freshSeed();
    m_uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    m_result.clear();
    m_round.reset(seed, m_options.bot.isEmpty() ? nullptr : createBot(m_game.plugin(), m_options.bot, seed));
}

void Session::conclude()
{
    const Outcome outcome = m_round.rules().outcome();
    if (m_round.isSpectating()) {
        m_result.showUnstored(outcome.score, tr("Played by a bot, so not stored."));
        m_nextAutoplay.start(3s);
    } else if (!outcome.score) {
        m_result.showUnstored({},
                              hasResultsInPlace() ? QString() : tr("A round without a score is not stored."));
    } else {
        store(outcome);
    }
}

void Session::store(const Outcome& outcome)
{
    QString whyUnranked;
    if (outcome.assisted) {
        whyUnranked = tr("Unranked: played with help.");
    } else if (m_options.seed) {
        whyUnranked = tr("Unranked: played on a chosen seed.");
    } else if (!outcome.ranked) {
        whyUnranked = tr("Unranked by this mode's rules.");
    }
    const Table table = m_game.table(m_round.mode().id);
    const StoredRound round{.uid = m_uid,
                            .player = m_services.settings.player(),
                            .game = table.game,
                            .mode = table.mode,
                            .epoch = table.epoch,
                            .score = *outcome.score,
                            .ranked = whyUnranked.isEmpty(),
                            .assisted = outcome.assisted,
                            .device = QString::fromStdString(outcome.device),
                            .playedAt = m_services.environment.dateTime(),
                            .elapsed = m_round.record().elapsed,
                            .record = toBytes(m_round.record())};
    m_services.scores.save(table, round, this, [=, this](std::optional<Standing> standing) {
        if (round.uid != m_uid) {
            return; // The next round has begun.
        }
        if (standing) {
            m_result.showStored(round, *standing, whyUnranked);
        } else {
            m_result.showUnstored(round.score, tr("Not saved."));
        }
    });
}

void Session::loadScores()
{
    m_services.scores.read(
        this,
        [table = m_game.table(m_round.mode().id), player = m_services.settings.player()](ScoreStore& store) {
            return std::pair(store.best(table, player), store.top(table, 5));
        },
        [this](const auto& scores) {
            const auto& [best, top] = scores;
            m_best = best ? m_game.format(best->score) : QString();
            m_top.setRounds(top);
            emit bestChanged();
        });
}

} // namespace dotcade
