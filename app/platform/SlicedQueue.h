#pragma once

#include "host/Background.h"

#include <deque>

namespace dotcade::platform {

/// Does a lane's work on the one thread, in slices and in order.
class SlicedQueue {
public:
    void add(Steps steps)
    {
        m_state->waiting.push_back(std::move(steps));
        if (!std::exchange(m_state->isSliced, true)) {
            runInSlices([state = m_state] {
                state->isSliced = !state->step();
                return !state->isSliced;
            });
        }
    }

    void finish()
    {
        while (!m_state->step()) {
        }
    }

private:
    struct State {
        bool step()
        {
            if (!waiting.empty() && waiting.front()()) {
                waiting.pop_front();
            }
            return waiting.empty();
        }

        std::deque<Steps> waiting;
        bool isSliced = false;
    };

    /// A slice may still be due when the queue goes.
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace dotcade::platform
