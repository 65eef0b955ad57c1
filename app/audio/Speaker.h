#pragma once

#include "Mixer.h"
#include "PulseSocket.h"

#include <QDeadlineTimer>

#include <memory>
#include <optional>

class QAudioSink;
class QIODevice;

namespace dotcade {

/// The default audio output. Any call may block for as long as the sound server is frozen.
class Speaker {
public:
    Speaker();
    ~Speaker();

    bool isOpen() const { return m_stream != nullptr; }
    /// Stays closed if there is no output.
    void open();
    /// Tops up the device's short buffer. Closes a device that has failed or takes no more samples.
    void feed(Mixer& mixer);
    void close();

private:
    void closeAfterLoss();

    PulseSocket m_socket;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    QDeadlineTimer m_stalled;
    std::optional<QDeadlineTimer> m_reconnection;
    bool m_hadNoDevice = false;
};

} // namespace dotcade
