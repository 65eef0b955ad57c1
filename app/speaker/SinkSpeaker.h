#pragma once

#include "PulseSocket.h"
#include "Speaker.h"

#include <QAudioSink>
#include <QDeadlineTimer>

#include <memory>
#include <optional>

namespace dotcade {

/// Pushes samples to a QAudioSink, and outlives the loss of the sound server.
class SinkSpeaker final : public Speaker {
public:
    ~SinkSpeaker() override { close(); }

    bool isOpen() const override { return m_stream != nullptr; }
    void open() override;
    void feed(Mixer& mixer) override;
    void close() override;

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
