#pragma once

#include "core/Bot.h"
#include "rules/Strategies.h"

namespace dotcade::connect {

/// A skill says how well a rival plays. The shares are in percent of its moves.
struct Skill {
    /// It overlooks the best move on the board, and takes one that catches its eye.
    int careless = 0;
    /// It looks ahead, as the coach does. Otherwise it takes what scores most now.
    int farSighted = 0;
    Millis thinking = 0;
};

/// The weakest comes first. docs/games/connect.md says how they were tuned.
inline constexpr std::array<Skill, 5> RivalSkills{
    {{90, 0, 2300}, {10, 0, 1500}, {5, 22, 1400}, {3, 48, 1300}, {1, 80, 1150}}};

/// Plays at a person's pace, and with a person's lapses.
class RivalBot : public Bot {
public:
    RivalBot(Skill skill, Seed seed) : m_skill(skill), m_random(seed), m_nextTurn(skill.thinking) {}

    std::optional<Millis> nextTurnAt(const Rules& /*rules*/) const override { return m_nextTurn; }
    std::optional<Command> takeTurn(const Rules& rules) override { return takeTurnInSteps(rules).finish(); }
    Job<std::optional<Command>> takeTurnInSteps(const Rules& rules) override;

private:
    Skill m_skill;
    Random m_random;
    Millis m_nextTurn;
};

} // namespace dotcade::connect
