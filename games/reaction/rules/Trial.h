#pragma once

#include "core/Command.h"

#include <optional>
#include <span>

namespace dotcade::reaction {

/// Nobody sees and presses sooner than this, so a faster press was a guess.
inline constexpr Millis FastestReaction = 100;

/// A square on the field.
struct Box {
    int left = 0;
    int top = 0;
    int size = 0;
};

struct Stimulus {
    /// Which of the protocol's boxes lights up.
    int target = 0;
    /// How long it stays without a press.
    Millis limit = 10'000;
    /// It is to be left alone.
    bool isStopSign = false;
};

/// Records hold the values of these two, so add to their ends only.
enum class InputKind { Mouse, Touch, Stylus, Keyboard };
/// What timed a press: its arrival in the program, or the window system's stamp on the event.
enum class Stamp { Arrival, Event };

/// A press on a box after the stimulus reached the screen.
struct Response {
    int target = 0;
    /// Whole milliseconds since the frame that showed the stimulus.
    int time = 0;
    InputKind input = InputKind::Mouse;
    Stamp stamp = Stamp::Arrival;
    /// The screen's, in hertz; 0 when unknown.
    int refreshRate = 0;

    bool operator==(const Response&) const = default;
};

/// The most that showing a stimulus and delivering the press may take together.
inline constexpr Millis LongestDelay = 2000;

/// Whether the response can be true, so long after its stimulus was due.
constexpr bool isCredible(const Response& response, Millis sinceDue)
{
    // The round's time is rounded down and the response's to the nearest, so the delay can be -1.
    const Millis delay = sinceDue - response.time;
    return delay >= -1 && delay <= LongestDelay;
}

/// `Held` is a stop sign that was left alone.
enum class Result { Pending, Hit, Held, FalseStart, TimeOut, WrongBox, PressedStop, Voided };

constexpr bool isError(Result result)
{
    using enum Result;
    return result == FalseStart || result == TimeOut || result == WrongBox || result == PressedStop;
}

struct Trial {
    Millis wait = 0;
    Stimulus stimulus;
    std::optional<Response> response;
    Result result = Result::Pending;
    Millis endedAt = 0;
};

/// Finished trials, oldest first, voided ones included.
using Trials = std::span<const Trial>;

} // namespace dotcade::reaction
