#pragma once

#include "core/Bot.h"
#include "rules/Hand.h"
#include "rules/waves/Reach.h"
#include "rules/waves/WavesRules.h"

namespace dotcade::falling {

/// What a player of Waves has learnt beyond pressing the lowest dot and avoiding spikes.
struct Tactics {
    /// Aims longer and better while there is a multiplier to lose and time to spare.
    bool guardsMultiplier = false;
    /// Leaves a burst, and the dots that it will catch, until it catches the most.
    bool timesBursts = false;
};

inline constexpr Tactics CleverTactics{.guardsMultiplier = true, .timesBursts = true};

/// Plays Waves with one hand. It knows only what the field shows.
class WavesBot : public Bot {
public:
    WavesBot(Seed seed, Dexterity dexterity, Tactics tactics) : m_hand(seed, dexterity), m_tactics(tactics) {}

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    const WaveDot* chooseTarget(const WavesRules& rules) const;
    const WaveDot* lowestDot(const WavesRules& rules, std::span<const Caught> spared) const;
    Millis timeToReach(const WaveDot& dot, Millis now) const;
    void aimAt(const WaveDot& dot, const WavesRules& rules);
    Command pressOn(const WaveDot& dot, Millis now);

    Hand m_hand;
    Tactics m_tactics;
    std::optional<WaveDot> m_target;
    bool m_takesCare = false;
    Millis m_nextTurn = 0;
};

} // namespace dotcade::falling
