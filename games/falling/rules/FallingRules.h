#pragma once

#include "core/EventQueue.h"
#include "core/Random.h"
#include "core/Rules.h"
#include "rules/Mode.h"
#include "rules/Tally.h"

#include <deque>

namespace dotcade::falling {

struct Appeared {
    Dot dot;
};

struct Hit {
    Dot dot;
    Vector centre;
};

struct Missed {
    Vector point;
};

struct Escaped {
    Dot dot;
};

/// Within one millisecond, dots escape first, then the regular dot appears, then the extra ones.
class FallingRules : public Rules {
public:
    using Events = EventQueue<Appeared, Hit, Missed, Escaped>;

    FallingRules(const Mode& mode, Seed seed);

    /// Oldest first, which is also the order in which they escape.
    const std::vector<Dot>& dots() const { return m_dots; }
    Distance fallen() const { return m_fall.distanceAt(now()); }
    int speed() const { return m_fall.speedAt(now()); }
    bool hasSlider() const { return m_mode.hasSlider; }
    /// Empty in a mode where escapes cost nothing.
    std::optional<int> livesLeft() const;
    const Tally& tally() const { return m_tally; }
    Events& events() { return m_events; }

    std::optional<Millis> nextEventAt() const override;
    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return livesLeft() == 0; }
    void handleEvent() override;
    bool accept(const Command& command) override;

private:
    void spawn(Random& random);
    int distinctColour(const Dot& dot, int preferred) const;
    void press(Vector point, bool byFinger);

    Mode m_mode;
    Fall m_fall;
    /// Two generators, so that everyone who plays a seed meets the same regular dots, whatever they hit.
    Random m_regularRandom;
    Random m_extraRandom;
    Millis m_regularDue;
    std::deque<Millis> m_extrasDue;
    int m_nextId = 0;
    std::vector<Dot> m_dots;
    Tally m_tally;
    Events m_events;
};

} // namespace dotcade::falling
