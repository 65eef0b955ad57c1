#pragma once

#include "core/Cue.h"

#include <QtGlobal>

#include <memory>

namespace dotcade::platform {

/// Plays the mixer's samples on the system's default output. No call waits for the device, and a missing or
/// frozen one only means silence.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// `volume` is from 0 to 1, and at 0 no device is opened. An empty cue only gets the device ready.
    void play(const Cue& cue, double volume);

private:
    class Output;

    std::unique_ptr<Output> m_output;
};

} // namespace dotcade::platform
