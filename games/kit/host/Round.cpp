#include "host/Round.h"

#include "core/Replay.h"

#include <algorithm>

namespace dotcade {

Round::Round(const GamePlugin& plugin, const QString& mode, Seed seed, TimeSource time)
    : m_plugin(plugin), m_game(plugin.describe()), m_mode(findMode(plugin, m_game, mode).value()),
      m_clock(std::move(time))
{
    m_wakeUp.setSingleShot(true);
    m_wakeUp.setTimerType(Qt::PreciseTimer);
    connect(&m_wakeUp, &QTimer::timeout, this, &Round::sync);
    reset(seed);
}

void Round::reset(Seed seed, std::unique_ptr<Bot> bot)
{
    prepare(seed, std::move(bot));
    announce(Ready);
}

void Round::restore(const RoundRecord& record)
{
    replayTo(record, record.elapsed);
    m_bot.reset();
    announce(Paused);
}

void Round::restore(const RoundRecord& record, std::unique_ptr<Rules> rules)
{
    prepare(record.seed, {});
    m_rules = std::move(rules);
    m_record = record;
    m_clock.stopAt(record.elapsed);
    announce(Paused);
}

void Round::showFinished(const RoundRecord& record, std::unique_ptr<Rules> rules)
{
    restore(record, std::move(rules));
    m_bot = std::make_unique<ReplayBot>(std::vector<TimedCommand>());
    enter(Over);
}

void Round::watch(const RoundRecord& record, Millis time)
{
    replayTo(record, std::clamp<Millis>(time, 0, record.elapsed));
    m_end = record.elapsed;
    announce(Paused);
}

void Round::setRate(double rate)
{
    m_clock.setRate(rate);
    sync();
}

void Round::start()
{
    if (m_phase == Ready && m_held) {
        emit startRequested();
    } else if (m_phase == Ready) {
        enter(Running);
        sync();
    }
}

void Round::pause()
{
    sync();
    if (isInteractive()) {
        emit aboutToPause();
    }
    if (isRunning()) {
        enter(Paused);
    }
}

void Round::resume()
{
    if (m_phase == Paused) {
        enter(Running);
        sync();
    }
}

void Round::finish()
{
    sync();
    if (m_phase == Running || m_phase == Paused) {
        enter(Over);
    }
}

void Round::sync()
{
    if (isRunning()) {
        advanceRules();
        publish();
    }
}

bool Round::submit(const Command& command)
{
    if (m_phase == Ready || m_phase == Over || isSpectating() || m_clock.now() < 0) {
        return false;
    }
    advanceRules();
    const bool taken = m_rules->apply(command);
    if (taken) {
        m_record.commands.push_back({m_rules->now(), command});
        m_rules->advanceTo(m_rules->now());
    }
    publish();
    return taken;
}

void Round::prepare(Seed seed, std::unique_ptr<Bot> bot)
{
    m_wakeUp.stop();
    m_clock.stopAt(0);
    m_held = false;
    setCountdown(0);
    m_rules = m_plugin.createRules(m_mode.id, seed);
    m_bot = std::move(bot);
    m_end = RoundRecord::MaxElapsed;
    m_record = {.game = m_game.id.toStdString(),
                .mode = m_mode.id.toStdString(),
                .rulesVersion = m_game.rulesVersion,
                .seed = seed};
}

void Round::replayTo(const RoundRecord& record, Millis time)
{
    prepare(record.seed, std::make_unique<ReplayBot>(record.commands));
    m_clock.stopAt(time);
    advanceRules();
}

void Round::announce(Phase phase)
{
    m_phase = phase;
    emit rulesReplaced();
    emit phaseChanged();
}

void Round::advanceRules()
{
    const Millis time = std::min(m_clock.now(), m_end);
    if (m_bot) {
        playUntil(*m_rules, *m_bot, time, m_record.commands);
    } else {
        m_rules->advanceTo(time);
    }
    m_record.elapsed = m_rules->now();
}

void Round::publish()
{
    const auto count =
        static_cast<int>((CountdownStep - 1 - std::min<Millis>(0, m_clock.now())) / CountdownStep);
    if (count != m_countdown) {
        setCountdown(count);
        emit counted(count);
    }
    emit advanced();
    if (m_phase == Over) {
        return;
    }
    const bool recordHasEnded =
        m_record.elapsed >= m_end || m_record.commands.size() >= RoundRecord::MaxCommands;
    if (m_rules->isOver() || recordHasEnded) {
        enter(Over);
    } else if (isRunning()) {
        scheduleWakeUp();
    }
}

void Round::setCountdown(int count)
{
    if (std::exchange(m_countdown, count) != count) {
        emit countdownChanged();
    }
}

void Round::scheduleWakeUp()
{
    if (m_countdown > 0) {
        m_wakeUp.start(m_clock.until((1 - m_countdown) * CountdownStep));
        return;
    }
    Millis due = std::min(m_end, m_rules->nextEventAt().value_or(m_end));
    if (m_bot) {
        due = std::min(due, m_bot->nextTurnAt(*m_rules).value_or(due));
    }
    if (const std::optional<Millis> limit = m_rules->timeLimit()) {
        const Millis nextSecondOfCountdown = *limit - (*limit - m_rules->now() - 1) / 1000 * 1000;
        due = std::min(due, nextSecondOfCountdown);
    }
    m_wakeUp.start(m_clock.until(due));
}

void Round::enter(Phase phase)
{
    m_phase = phase;
    // The clock begins below zero. A pause before play time has started brings the whole countdown back.
    const bool countsDown =
        m_countsDown && isInteractive() && m_rules->now() == 0 && m_record.commands.empty();
    m_clock.stopAt(countsDown ? -CountdownTime : m_rules->now());
    m_wakeUp.stop();
    setCountdown(0);
    emit phaseChanged();
    // Only now, so that the time which the views take to react is not the player's.
    if (isRunning()) {
        m_clock.run();
    }
}

} // namespace dotcade
