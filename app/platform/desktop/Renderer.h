#pragma once

#include <QDir>

namespace dotcade::platform {

/// Says whether Linux offers any device that could draw. `devices` is /dev.
bool hasGraphicsDevice(const QDir& devices);

/// Says whether an OpenGL renderer of this name runs on the CPU, where Qt's software renderer is faster.
bool isEmulated(const QString& openGlRenderer);

} // namespace dotcade::platform
