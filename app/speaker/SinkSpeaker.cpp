#include "SinkSpeaker.h"

#include "DefaultOutput.h"

#include <QCoreApplication>

#include <atomic>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

/// A note waits behind this much sound. Much less, and a busy machine leaves gaps.
constexpr std::chrono::microseconds BufferTime = 36ms;
/// Long enough for wireless headphones to start.
constexpr auto StallTime = 2s;
/// Qt 6.11 crashes if a sink starts between its event loop seeing the server go and its reconnecting, 3 s
/// later.
constexpr bool CrashesWhileReconnecting = QT_VERSION >= QT_VERSION_CHECK(6, 10, 0);
constexpr auto ReconnectTime = 3200ms;
/// After a gap in the sound, Qt 6.4 asks the server to drain, and hands the answer to the sink even if that
/// is gone. Later releases cancel the request.
constexpr bool AnswersClosedSinks = QT_VERSION < QT_VERSION_CHECK(6, 6, 0);

/// Keeps the sink until the next one is retired. That one's start has by then outwaited every answer.
void retire(std::unique_ptr<QAudioSink> sink)
{
    static std::atomic<QAudioSink*> retired; // Never freed, since an answer can also come while quitting.
    sink->stop();
    delete retired.exchange(sink.release());
}

QAudioFormat stereoFormat()
{
    QAudioFormat format;
    format.setSampleRate(Mixer::SampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

Speaker* createSpeaker()
{
    return new SinkSpeaker;
}

void SinkSpeaker::open()
{
    if (m_socket.isServerAway() || (m_reconnection && !m_reconnection->hasExpired())) {
        return;
    }
    // Here Qt learns of new devices, and reconnects to a server that has returned. Where seeing a
    // loss here would crash, start() is left to fail instead.
    if (!CrashesWhileReconnecting || m_reconnection || m_hadNoDevice) {
        QCoreApplication::processEvents();
    }
    m_reconnection.reset();
    const QAudioDevice device = defaultOutput();
    m_hadNoDevice = device.isNull();
    if (m_hadNoDevice) {
        return;
    }
    // Always a new sink: a restarted one shrinks its buffer.
    const QAudioFormat format = stereoFormat();
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(BufferTime.count()));
    m_stream = m_sink->start();
    m_stalled.setRemainingTime(StallTime);
    if (!m_stream) {
        closeAfterLoss();
    }
}

void SinkSpeaker::closeAfterLoss()
{
    close();
    if (CrashesWhileReconnecting) {
        QCoreApplication::processEvents();
        m_reconnection.emplace(ReconnectTime);
    }
}

void SinkSpeaker::feed(Mixer& mixer)
{
    QCoreApplication::processEvents();
    if (m_sink->state() == QAudio::StoppedState) {
        closeAfterLoss();
        return;
    }
    if (m_stalled.hasExpired()) {
        close();
        if (CrashesWhileReconnecting) {
            // The server may have gone, in which case Qt saw that when the stall began.
            m_reconnection = m_stalled + std::chrono::milliseconds(ReconnectTime - StallTime);
        }
        return;
    }
    const QAudioFormat format = m_sink->format();
    const int room =
        format.framesForBytes(static_cast<int>(std::min(m_sink->bytesFree(), m_sink->bufferSize())));
    if (room <= 0) {
        return;
    }
    std::vector<std::int16_t> mono(room);
    mixer.render(mono);
    std::vector<std::int16_t> frames;
    for (const std::int16_t sample : mono) {
        frames.insert(frames.end(), format.channelCount(), sample);
    }
    const auto bytes = std::as_bytes(std::span(frames));
    if (m_stream->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) > 0) {
        m_stalled.setRemainingTime(StallTime);
    }
}

void SinkSpeaker::close()
{
    m_stream = nullptr;
    if (AnswersClosedSinks && m_sink) {
        retire(std::move(m_sink));
    }
    m_sink.reset();
}

} // namespace dotcade
