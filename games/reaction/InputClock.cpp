#include "InputClock.h"

#include <algorithm>

namespace dotcade::reaction {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr std::size_t EventsRemembered = 32;
constexpr int FewestPromptEvents = 2;
constexpr milliseconds PromptAge = 2ms;
constexpr milliseconds ShortestCoarseStep = 10ms;
/// No clock's steps make an event look older than this. It was kept waiting, which is no fault of its clock.
constexpr milliseconds OldestTellingAge = 20ms;
constexpr milliseconds OldestCredibleAge = 1s;

/// Unsigned arithmetic spans the wrap at 32 bits, and makes a timestamp from the future look very old.
milliseconds ageOf(std::uint64_t timestamp, Instant now)
{
    const auto nowStamp = static_cast<std::uint32_t>(std::chrono::floor<milliseconds>(now).count());
    return milliseconds(nowStamp - static_cast<std::uint32_t>(timestamp));
}

} // namespace

void InputClock::observe(std::uint64_t timestamp)
{
    const milliseconds age = ageOf(timestamp, m_time());
    if (age > OldestTellingAge) {
        return;
    }
    const auto stamp = static_cast<std::uint32_t>(timestamp);
    const milliseconds step(stamp - m_lastTimestamp.value_or(stamp));
    m_lastTimestamp = stamp;
    m_sawFineStep = m_sawFineStep || (step > 0ms && step < ShortestCoarseStep);

    m_promptEvents += age <= PromptAge ? 1 : 0;
    m_arrivedPromptly.push_back(age <= PromptAge);
    if (m_arrivedPromptly.size() > EventsRemembered) {
        m_arrivedPromptly.pop_front();
    }
}

PressTime InputClock::timeOf(std::uint64_t timestamp) const
{
    const Instant arrival = m_time();
    const milliseconds age = ageOf(timestamp, arrival);
    if (!trustsTimestamps() || age > OldestCredibleAge) {
        return {arrival, Stamp::Arrival};
    }
    // Timestamps are rounded down, so the middle of their millisecond is the best guess.
    const Instant middle = std::chrono::floor<milliseconds>(arrival) - age + 500us;
    return {std::min(middle, arrival), Stamp::Event};
}

bool InputClock::trustsTimestamps() const
{
    const bool mostArePrompt =
        2 * std::ranges::count(m_arrivedPromptly, true) >= std::ssize(m_arrivedPromptly);
    return m_promptEvents >= FewestPromptEvents && (m_sawFineStep || mostArePrompt);
}

} // namespace dotcade::reaction
