#pragma once

#include "Arcade.h"
#include "Arguments.h"
#include "Display.h"

namespace dotcade::cli {

/// Says what the window opens with. It is read before a display is needed, so that a wrong call is reported
/// as one.
struct Opening {
    /// Throws Failure.
    static Opening read(const Arguments& arguments);

    void applyTo(Arcade& arcade) const;

    QString game;
    QString mode;
    std::optional<Seed> seed;
    /// This is empty if a person plays.
    QString bot;
    platform::Renderer renderer = platform::Renderer::Auto;
    QString link;
};

} // namespace dotcade::cli
