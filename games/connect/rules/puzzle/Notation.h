#pragma once

#include "rules/puzzle/Puzzle.h"

#include <string>

namespace dotcade::connect::puzzle {

/// Ids hold the places of these letters, so their order never changes.
inline constexpr std::string_view Letters = "rbgypRBGYP@.#";

/// Reads rows such as "r@r@/rbrr/ggbR". Throws std::invalid_argument, which names the fault, unless they
/// make a board that is at rest and not solved yet.
Puzzle readBoard(std::string_view text);
std::string writeBoard(const Puzzle& puzzle);

struct Level {
    Puzzle puzzle;
    /// It is 0 for a puzzle that somebody drew, whose id must not depend on a proof.
    int par = 0;

    bool operator==(const Level&) const = default;
};

/// A mode id that holds the whole level. docs/formats.md describes it.
std::string idOf(const Level& level);
/// Empty for anything that `idOf` does not write.
std::optional<Level> levelIn(std::string_view id);

} // namespace dotcade::connect::puzzle
