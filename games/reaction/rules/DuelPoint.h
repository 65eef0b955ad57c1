#pragma once

#include "rules/Trial.h"

#include <array>

namespace dotcade::reaction {

/// A duel's sides are 0 and 1. The first has the left half of the field, or the near one.
inline constexpr int DuelSides = 2;

constexpr int opponentOf(int side)
{
    return 1 - side;
}

/// One wait for green in a duel, and what came of it.
struct DuelPoint {
    enum class Ending { Pending, Faster, FalseStart, Tie, TimeOut, Voided };

    Millis wait = 0;
    /// Each side's press, if it came after green.
    std::array<std::optional<Response>, DuelSides> responses;
    Ending ending = Ending::Pending;
    /// Empty for a point that is played again.
    std::optional<int> winner;
    Millis endedAt = 0;

    bool isAnswered() const { return responses[0] || responses[1]; }
    bool isFalseStartBy(int side) const { return ending == Ending::FalseStart && winner != side; }
    /// Of a valid press.
    std::optional<int> timeOf(int side) const
    {
        const std::optional<Response>& response = responses.at(side);
        return response && !isFalseStartBy(side) ? std::optional(response->time) : std::nullopt;
    }
};

} // namespace dotcade::reaction
