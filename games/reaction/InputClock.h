#pragma once

#include "host/GameClock.h"
#include "rules/Trial.h"

#include <deque>
#include <optional>

namespace dotcade::reaction {

struct PressTime {
    Instant at{};
    Stamp stamp = Stamp::Arrival;
};

/// Tells when a press happened.
///
/// An event's own timestamp stays true while the program is busy, but it may come from another clock, or from
/// one that moves in steps of 10 ms or more. Events that arrive promptly show that the clock is ours. Its
/// steps are fine if two timestamps lay closer than that, or else while half of the latest events were
/// prompt.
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
    std::int64_t m_promptEvents = 0;
    std::optional<std::uint32_t> m_lastTimestamp;
    bool m_sawFineStep = false;
};

} // namespace dotcade::reaction
