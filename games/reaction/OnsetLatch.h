#pragma once

#include "host/GameClock.h"

#include <mutex>
#include <optional>

namespace dotcade::reaction {

/// The moment a stimulus reached the screen.
struct Onset {
    Instant at{};
    int refreshRate = 0;
};

/// Stamps the swap of the first frame that holds the stimulus, and not that of a frame already in flight.
/// Frames are reported from the render thread, so every function is thread-safe.
class OnsetLatch {
public:
    explicit OnsetLatch(TimeSource time) : m_time(std::move(time)) {}

    /// The frame now being synchronized holds the stimulus.
    void stimulusSynchronized(int refreshRate);
    void frameSwapped();
    /// The frame that was swapped last has only now left the program.
    void frameCopied();
    /// Makes way for the next stimulus.
    void clear();

    std::optional<Onset> onset() const;

private:
    enum class State { Empty, InFlight, Swapped, Followed };

    TimeSource m_time;
    mutable std::mutex m_mutex;
    State m_state = State::Empty;
    Onset m_onset;
};

} // namespace dotcade::reaction
