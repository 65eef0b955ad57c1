// Plays the cues that arrive on standard input. Speaker.cpp says why this is a program of its own.

#include "Mixer.h"
#include "desktop/SoundRequest.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QFile>
#include <QMediaDevices>
#include <QSocketNotifier>
#include <QTimer>

using namespace dotcade;
using namespace std::chrono_literals;

namespace {

/// Opens the default output with the first cue, and keeps its short buffer full from then on.
class Player {
public:
    Player()
    {
        m_feeding.callOnTimeout([this] { feed(); });
    }

    void play(const platform::SoundRequest& request)
    {
        if (!std::exchange(m_hasTriedToOpen, true)) {
            open();
        }
        if (m_feeding.isActive() && QDeadlineTimer::current().deadline() < request.deadline) {
            m_mixer.add({request.tones.begin(), request.tones.end()}, request.volume);
            feed();
        }
    }

private:
    void open()
    {
        // A note waits behind this much sound. With much less, a busy machine leaves gaps.
        constexpr std::chrono::microseconds BufferTime = 36ms;
        QAudioFormat format;
        format.setSampleRate(Mixer::SampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return;
        }
        m_sink.emplace(device, format);
        m_sink->setBufferSize(format.bytesForDuration(BufferTime.count()));
        m_stream = m_sink->start();
        if (m_stream) {
            m_feeding.start(3ms);
        }
    }

    void feed()
    {
        if (m_sink->state() == QAudio::StoppedState) {
            m_feeding.stop();
            return;
        }
        const auto room = static_cast<int>(std::min(m_sink->bytesFree(), m_sink->bufferSize()));
        if (room == 0) {
            return;
        }
        if (std::exchange(m_stalled, QDeadlineTimer(1s)).hasExpired()) {
            m_mixer.clear(); // These notes have waited for a frozen server.
        }
        std::vector<std::int16_t> mono(m_sink->format().framesForBytes(room));
        m_mixer.render(mono);
        std::vector<std::int16_t> stereo;
        for (const std::int16_t sample : mono) {
            stereo.insert(stereo.end(), 2, sample);
        }
        const auto bytes = std::as_bytes(std::span(stereo));
        m_stream->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }

    Mixer m_mixer;
    bool m_hasTriedToOpen = false;
    std::optional<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    QTimer m_feeding;
    QDeadlineTimer m_stalled{QDeadlineTimer::Forever};
};

} // namespace

int main(int argc, char** argv)
{
    // Qt 6.4 gives the system's mixer a name with the process id in it, so a volume set there would be
    // forgotten. Of two values for one property the later counts, which is the player's own.
    qputenv("PULSE_PROP_OVERRIDE",
            "application.name=Dotcade application.icon_name=dotcade " + qgetenv("PULSE_PROP_OVERRIDE"));
    const QCoreApplication application(argc, argv);
    QFile input;
    if (!input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return 1;
    }
    Player player;
    const QSocketNotifier arrivals(input.handle(), QSocketNotifier::Read);
    QObject::connect(&arrivals, &QSocketNotifier::activated, [&] {
        platform::SoundRequest request;
        if (QDataStream stream(&input); (stream >> request).status() == QDataStream::Ok) {
            player.play(request);
        } else {
            QCoreApplication::quit();
        }
    });
    return QCoreApplication::exec();
}
