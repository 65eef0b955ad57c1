#pragma once

class QAudioDevice;

namespace dotcade {

/// The output that the desktop plays on now, or a null device. Blocks while the sound server is frozen.
///
/// Qt 6.4 keeps the default that it first saw, and so misses headphones that are plugged in later. Qt 6.8
/// learns of them a moment late, and a stream that opens meanwhile stays on the old output.
QAudioDevice defaultOutput();

} // namespace dotcade
