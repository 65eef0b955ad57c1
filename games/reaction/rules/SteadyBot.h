#pragma once

#include "core/Bot.h"

namespace dotcade::reaction {

/// Never errs, and reacts as a person does: mostly near 240 ms, with a tail of slower times, and later when
/// there is something to decide.
class SteadyBot : public Bot {
public:
    explicit SteadyBot(Seed seed);

    /// One plain reaction, in milliseconds.
    static int drawTime(Random& random);

    std::optional<Millis> nextTurnAt(const Rules& rules) const override;
    std::optional<Command> takeTurn(const Rules& rules) override;

private:
    Random m_random;
    int m_nextTime;
};

} // namespace dotcade::reaction
