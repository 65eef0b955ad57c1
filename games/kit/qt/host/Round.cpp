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
    prepare(seed, m_plugin.createRules(m_mode.id, seed), std::move(bot));
    announce(Ready);
}

void Round::restore(const RoundRecord& record)
{
    prepare(ReplayMoment(m_plugin, m_mode.id, record, record.elapsed));
    m_bot.reset();
    announce(Paused);
}

void Round::restore(const RoundRecord& record, std::unique_ptr<Rules> rules)
{
    prepare(record.seed, std::move(rules), {});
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
    watch(ReplayMoment(m_plugin, m_mode.id, record, time));
}

void Round::watch(ReplayMoment moment)
{
    const Millis end = moment.end;
    prepare(std::move(moment));
    m_end = end;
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
    if (m_phase == Ready || m_phase == Over || isSpectating() || (m_clock.now() < 0 && !hasBegun())) {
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

void Round::prepare(Seed seed, std::unique_ptr<Rules> rules, std::unique_ptr<Bot> bot)
{
    m_wakeUp.stop();
    m_clock.stopAt(0);
    m_held = false;
    setCountdown(0);
    m_rules = std::move(rules);
    m_bot = std::move(bot);
    m_end = RoundRecord::MaxElapsed;
    m_record = {.game = m_game.id.toStdString(),
                .mode = m_mode.id.toStdString(),
                .rulesVersion = m_game.rulesVersion,
                .seed = seed};
}

void Round::prepare(ReplayMoment moment)
{
    prepare(moment.seed, std::move(moment.rules), std::move(moment.bot));
    m_record.commands = std::move(moment.played);
    m_record.elapsed = m_rules->now();
    m_clock.stopAt(m_rules->now());
}

bool Round::hasBegun() const
{
    return m_rules->now() > 0 || !m_record.commands.empty();
}

bool Round::needsCountdown() const
{
    return m_mayCountDown && isInteractive() && (m_mode.countdown || (m_mode.countIn && m_rules->now() > 0));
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
    const Millis wait = std::max<Millis>(0, m_rules->now() - m_clock.now());
    const auto count = static_cast<int>((wait + CountdownStep - 1) / CountdownStep);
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
        m_wakeUp.start(m_clock.until(m_rules->now() - (m_countdown - 1) * CountdownStep));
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
    // In a countdown the clock runs up to the rules, which never go back, so the record knows nothing of it.
    m_clock.stopAt(m_rules->now() - (needsCountdown() ? CountdownTime : 0));
    m_wakeUp.stop();
    setCountdown(0);
    emit phaseChanged();
    // This comes only now, so that the time which the views take to react is not the player's.
    if (isRunning()) {
        m_clock.run();
    }
}

} // namespace dotcade
