#pragma once

#include "rules/waves/WavesBot.h"

#include <array>

namespace dotcade::falling {

/// A rung pairs a medal with the skill of a rival whose median score earns it on the seeds 1 to 200.
struct Rung {
    int medal = 0;
    Dexterity dexterity;
    /// Only the rivals of Waves and Rush use tactics.
    Tactics tactics;
};

using Ladder = std::array<Rung, 5>;

inline constexpr Ladder SprintLadder{
    {{100, {340, 170}}, {200, {195, 125}}, {280, {130, 110}}, {360, {95, 100}}, {450, {70, 80}}}};

inline constexpr Ladder SurvivalLadder{
    {{30, {330, 160}}, {70, {184, 120}}, {110, {127, 110}}, {150, {98, 100}}, {200, {75, 85}}}};

inline constexpr Ladder WavesLadder{{{600, {190, 170}},
                                     {3000, {210, 92}},
                                     {10'000, {145, 100}, {.timesBursts = true}},
                                     {20'000, {107, 100}, CleverTactics},
                                     {40'000, {82, 90}, CleverTactics}}};

inline constexpr Ladder RushLadder{{{800, {210, 92}},
                                    {2100, {125, 100}, CleverTactics},
                                    {3700, {102, 100}, CleverTactics},
                                    {6300, {94, 96}, CleverTactics},
                                    {11'000, {70, 80}, CleverTactics}}};

} // namespace dotcade::falling
