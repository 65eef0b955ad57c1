#pragma once

#include "Mixer.h"

#include <QtGlobal>

namespace dotcade {

/// The default audio output. Any call may block for as long as the sound server is frozen.
class Speaker {
public:
    virtual ~Speaker() = default;

    virtual bool isOpen() const = 0;
    /// Stays closed if there is no output.
    virtual void open() = 0;
    /// Tops up the device's short buffer. Closes a device that has failed or takes no more samples.
    virtual void feed(Mixer& mixer) = 0;
    virtual void close() = 0;
};

/// All that the module in app/speaker exports. The caller owns the result.
extern "C" Q_DECL_EXPORT Speaker* createSpeaker();

} // namespace dotcade
