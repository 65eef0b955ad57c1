#pragma once

class QAudioDevice;

namespace dotcade {

/// The output that the desktop plays on now, or a null device. Blocks while the sound server is frozen.
///
/// Qt 6.4 keeps the default that it first saw, and so misses headphones that are plugged in later.
QAudioDevice defaultOutput();

} // namespace dotcade
