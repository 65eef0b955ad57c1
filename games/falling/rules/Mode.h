#pragma once

#include "rules/Fall.h"

#include <optional>

namespace dotcade::falling {

/// All that differs between the modes.
struct Mode {
    Fall fall;
    bool hasSlider = false;
    std::optional<Millis> timeLimit;
    /// Each escape costs one.
    std::optional<int> lives;

    static Mode classic() { return {.fall = Fall::steady(55), .hasSlider = true}; }
    static Mode sprint() { return {.fall = Fall::steady(60), .timeLimit = 60'000}; }
    static Mode survival() { return {.fall = Fall::rising(30, 100, 60'000), .lives = 5}; }
};

} // namespace dotcade::falling
