#pragma once

#include "rules/Commands.h"
#include "rules/waves/Reach.h"
#include "rules/waves/WavesRules.h"

#include <QPoint>

/// Ways to bring a round of Waves to the situations under test.
namespace dotcade::falling::scenes {

inline QPoint placeOf(const WaveDot& dot, Millis time)
{
    const Vector centre = dot.centre(time);
    return {static_cast<int>(centre.x / Pixel), std::clamp(static_cast<int>(centre.y / Pixel), 0, FieldSize)};
}

inline Command pressOn(const WaveDot& dot, Millis time)
{
    const QPoint place = placeOf(dot, time);
    return pressAt(place.x(), place.y());
}

inline bool hasLanded(const WaveDot& dot, Millis time)
{
    return !dot.popsAt && time >= dot.born + WaveDot::LeapTime;
}

inline std::optional<WaveDot> landed(const WavesRules& rules, Kind kind)
{
    const auto dot = std::ranges::find_if(
        rules.dots(), [&](const WaveDot& each) { return each.kind == kind && hasLanded(each, rules.now()); });
    return dot == rules.dots().end() ? std::nullopt : std::optional(*dot);
}

/// Of the dots that have landed and must be hit, the one that would escape first.
inline std::optional<WaveDot> mostUrgent(const WavesRules& rules)
{
    std::optional<WaveDot> urgent;
    for (const WaveDot& dot : rules.dots()) {
        if (mustBeHit(dot.kind) && hasLanded(dot, rules.now()) &&
            (!urgent || dot.exitsAt() < urgent->exitsAt())) {
            urgent = dot;
        }
    }
    return urgent;
}

/// Never misses, and presses eight times a second, until `isDone` or the round is over. `wait` and `press`
/// act on the rules or on a round around them.
inline void playCleanly(const WavesRules& rules, auto isDone, auto wait, auto press)
{
    for (wait(125); !rules.isOver() && !isDone(); wait(125)) {
        if (const std::optional<WaveDot> dot = mostUrgent(rules)) {
            press(pressOn(*dot, rules.now()));
        }
    }
}

inline void playCleanly(WavesRules& rules, auto isDone)
{
    playCleanly(
        rules, isDone, [&](Millis time) { rules.advanceTo(rules.now() + time); },
        [&](const Command& command) { rules.apply(command); });
}

/// A cleanly played round in which a formation of this shape has just opened a wave.
inline WavesRules roundFacing(Shape shape)
{
    for (Seed seed = 1;; ++seed) {
        WavesRules rules(seed);
        const auto facesIt = [&] {
            return rules.formationsArrived() == 1 && rules.wave().formations[0].shape == shape &&
                   mostUrgent(rules);
        };
        playCleanly(rules, [&] { return facesIt() || rules.wave().number > 4; });
        if (facesIt()) {
            rules.events().take();
            return rules;
        }
    }
}

template <typename Event>
std::vector<Event> eventsOf(const std::vector<WaveEvents::Event>& events)
{
    std::vector<Event> found;
    for (const WaveEvents::Event& event : events) {
        if (const auto* wanted = std::get_if<Event>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

} // namespace dotcade::falling::scenes
