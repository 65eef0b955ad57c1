#pragma once

#include "core/Command.h"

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

} // namespace dotcade::falling
