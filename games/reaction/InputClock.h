#pragma once

#include "host/GameClock.h"
#include "rules/Trial.h"

#include <deque>

namespace dotcade::reaction {

struct PressTime {
    Instant at{};
    Stamp stamp = Stamp::Arrival;
};

/// Tells when a press happened.
///
/// An event's own timestamp stays true while the program is busy, but it may come from another clock, or from
/// one that moves in steps of 10 ms or more. In both cases few events seem to arrive promptly, so timestamps
/// are trusted only while at least half of the latest events did.
class InputClock {
public:
    explicit InputClock(TimeSource time) : m_time(std::move(time)) {}

    /// Learns from any input event, as it arrives.
    void observe(std::uint64_t timestamp);
    /// For an event that is arriving now.
    PressTime timeOf(std::uint64_t timestamp) const;

private:
    bool trustsTimestamps() const;

    TimeSource m_time;
    std::deque<bool> m_arrivedPromptly;
};

} // namespace dotcade::reaction
