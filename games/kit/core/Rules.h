#pragma once

#include "core/Command.h"

#include <map>
#include <optional>
#include <string>

namespace dotcade {

/// What a round has come to so far.
struct Outcome {
    /// Empty until the player has done something that counts. Such a round is not stored.
    std::optional<int> score;
    /// False when the game's own rules keep the round out of the rankings.
    bool ranked = true;
    /// The game's own figures by camelCase key, which `simulate` averages.
    std::map<std::string, int> figures;
    /// The game helped the player, which also keeps the round out of the rankings.
    bool assisted = false;
    /// For a game whose scores depend on it: "mouse", "touch", "stylus", "keyboard" or "mixed". A player's
    /// statistics then compare like with like.
    std::string device;

    bool operator==(const Outcome&) const = default;
};

/// One round of a game, as a pure function of a seed and timed commands.
///
/// Time moves only from one scheduled event to the next, so one jump equals many steps. An event comes
/// before a command of the same millisecond, and the time limit before both.
class Rules {
public:
    explicit Rules(std::optional<Millis> timeLimit = {}) : m_timeLimit(timeLimit) {}
    virtual ~Rules() = default;

    Millis now() const { return m_now; }
    std::optional<Millis> timeLimit() const { return m_timeLimit; }
    bool isOver() const { return m_now == m_timeLimit || isDecided(); }

    /// Time never goes back, and stops when the round is over.
    void advanceTo(Millis time);

    /// Applies the command now. An illegal one changes nothing and returns false.
    bool apply(const Command& command) { return !isOver() && accept(command); }

    /// When the state next changes by itself; never before `now()`.
    virtual std::optional<Millis> nextEventAt() const { return {}; }

    virtual Outcome outcome() const = 0;

    /// How far the round has come, in whatever limits it. Two rounds are compared at equal progress.
    virtual std::int64_t progress() const { return m_now; }

    /// Every number that the rest of the round depends on, so that tests can compare two rounds.
    virtual std::vector<std::int64_t> snapshot() const = 0;

protected:
    /// Whether the round has ended by something other than its time limit.
    virtual bool isDecided() const { return false; }
    /// Handles the event that `nextEventAt()` announced for `now()`.
    virtual void handleEvent() {}
    /// Commands may come from a stranger's file: check the verb and every argument.
    virtual bool accept(const Command& command) = 0;

private:
    std::optional<Millis> m_timeLimit;
    Millis m_now = 0;
};

} // namespace dotcade
