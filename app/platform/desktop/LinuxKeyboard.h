#pragma once

#include "host/KeyPlaces.h"

namespace dotcade::platform {

/// Describes the keyboard as X11, Wayland and libinput all number it.
Keyboard linuxKeyboard();

} // namespace dotcade::platform
