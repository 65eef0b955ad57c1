#pragma once

#include "host/GameClock.h"
#include "host/GamePlugin.h"
#include "host/ReplayMoment.h"

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// The life cycle of a round, and the only way a command reaches the rules.
class Round : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The host creates rounds")
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(bool running READ isRunning NOTIFY phaseChanged)
    Q_PROPERTY(bool interactive READ isInteractive NOTIFY phaseChanged)
    Q_PROPERTY(bool spectating READ isSpectating NOTIFY phaseChanged)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged)
    Q_PROPERTY(QString rule READ rule CONSTANT)

public:
    enum Phase { Ready, Running, Paused, Over };
    Q_ENUM(Phase)

    static constexpr Millis CountdownStep = 600;
    static constexpr Millis CountdownTime = 3 * CountdownStep;

    Round(const GamePlugin& plugin, const QString& mode, Seed seed, TimeSource time = steadyTime);

    const GameInfo& game() const { return m_game; }
    const ModeInfo& mode() const { return m_mode; }
    QString rule() const { return m_mode.rule; }
    const GameClock& clock() const { return m_clock; }
    const RoundRecord& record() const { return m_record; }
    const Rules& rules() const { return *m_rules; }
    /// The model takes its events from these. Commands go through `submit`.
    Rules& rules() { return *m_rules; }

    Phase phase() const { return m_phase; }
    bool isRunning() const { return m_phase == Running; }
    /// A bot or a record plays, and the person only watches.
    bool isSpectating() const { return m_bot != nullptr; }
    bool isInteractive() const { return isRunning() && !isSpectating(); }

    /// 3, 2 and 1 while a running round waits for play time to start or go on, and otherwise 0.
    int countdown() const { return m_countdown; }
    /// From now on, a person's round counts down where its mode asks for that.
    void allowCountdown() { m_mayCountDown = true; }

    /// Makes this a fresh round, ready to start, and played by the bot if there is one.
    void reset(Seed seed, std::unique_ptr<Bot> bot = {});

    /// Makes this the recorded round, paused where the record ends, for the player to go on with.
    void restore(const RoundRecord& record);
    /// Does the same, given rules that another thread has already brought to the record's end.
    void restore(const RoundRecord& record, std::unique_ptr<Rules> rules);
    /// Does the same, but the round is over and only to be looked at.
    void showFinished(const RoundRecord& record, std::unique_ptr<Rules> rules);
    /// Makes this a replay of the record, paused at `time`. It is over where the record ends.
    void watch(const RoundRecord& record, Millis time);
    /// Does the same, given what another thread has already played.
    void watch(ReplayMoment moment);
    /// A replay sets the game time that passes for each unit of real time.
    void setRate(double rate);

    /// While a round is held, `start` only signals `startRequested`. It is not held after `reset`.
    void setHeld(bool held) { m_held = held; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    /// Ends the round where it stands.
    Q_INVOKABLE void finish();

    /// Catches up with the clock. The round does so by itself whenever its rules have something due; a view
    /// with continuous motion also calls it once a frame.
    Q_INVOKABLE void sync();

    /// Applies the player's command at the present time and records it. It returns whether it was taken.
    bool submit(const Command& command);

signals:
    void phaseChanged();
    void startRequested();
    void countdownChanged();
    /// The countdown has reached this number. At 0, play time runs.
    void counted(int left);
    /// This is the last moment to submit a command before a pause.
    void aboutToPause();
    /// Time has passed or a command was applied.
    void advanced();
    /// `rules()` is another object now.
    void rulesReplaced();

private:
    void prepare(Seed seed, std::unique_ptr<Rules> rules, std::unique_ptr<Bot> bot);
    void prepare(ReplayMoment moment);
    bool hasBegun() const;
    bool needsCountdown() const;
    void announce(Phase phase);
    void advanceRules();
    void publish();
    void setCountdown(int count);
    void scheduleWakeUp();
    void enter(Phase phase);

    const GamePlugin& m_plugin;
    GameInfo m_game;
    ModeInfo m_mode;
    GameClock m_clock;
    QTimer m_wakeUp;
    std::unique_ptr<Rules> m_rules;
    std::unique_ptr<Bot> m_bot;
    RoundRecord m_record;
    Millis m_end = RoundRecord::MaxElapsed;
    Phase m_phase = Ready;
    bool m_held = false;
    bool m_mayCountDown = false;
    int m_countdown = 0;
};

} // namespace dotcade
