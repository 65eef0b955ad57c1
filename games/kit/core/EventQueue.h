#pragma once

#include <utility>
#include <variant>
#include <vector>

namespace dotcade {

/// What happened in the rules since the model last looked.
template <typename... Kinds>
class EventQueue {
public:
    using Event = std::variant<Kinds...>;

    void push(Event event) { m_events.push_back(std::move(event)); }

    std::vector<Event> take() { return std::exchange(m_events, {}); }

private:
    std::vector<Event> m_events;
};

} // namespace dotcade
