#pragma once

#include "rules/Dot.h"

#include <algorithm>

namespace dotcade::falling {

/// Records hold these values, so add to the end only.
enum Verb { Press, FingerPress, SetSpeed };

/// With a mouse, a stylus or the keyboard, at whole pixels of the field.
inline Command pressAt(int x, int y)
{
    return {Press, {x, y}};
}

inline Command touchAt(int x, int y)
{
    return {FingerPress, {x, y}};
}

inline Command changeSpeed(int speed)
{
    return {SetSpeed, {speed}};
}

inline bool hasArguments(const Command& command, std::size_t count, int low, int high)
{
    return command.args.size() == count &&
           std::ranges::all_of(command.args, [&](int value) { return value >= low && value <= high; });
}

/// Whether the command is a press of either kind, on the field.
inline bool isPress(const Command& command)
{
    return (command.verb == Press || command.verb == FingerPress) && hasArguments(command, 2, 0, FieldSize);
}

inline Vector pointOf(const Command& press)
{
    return {press.args[0] * Pixel, press.args[1] * Pixel};
}

} // namespace dotcade::falling
