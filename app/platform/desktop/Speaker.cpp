#include "Speaker.h"

#include "desktop/SoundRequest.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTimer>

namespace dotcade::platform {

/// Qt Multimedia waits for a frozen sound server for ever, even on the way out of a program. It therefore
/// runs in a process of its own, speaker/main.cpp, which can always be killed.
///
/// After a silence that process is replaced. This releases the device, and the next sound finds the output
/// and the server anew.
class Speaker::Output {
public:
    Output()
    {
        m_process.setProgram(QCoreApplication::applicationDirPath() + "/../libexec/dotcade-speaker");
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        QObject::connect(&m_process, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && !std::exchange(m_hasWarned, true)) {
                qWarning().noquote() << "Dotcade plays without sound, because" << m_process.program()
                                     << "did not start.";
            }
        });
        m_silence.setSingleShot(true);
        m_silence.callOnTimeout([this] {
            stop();
            // Without a server, every process would repeat the first one's complaint.
            m_process.setProcessChannelMode(QProcess::SeparateChannels);
            m_process.setStandardErrorFile(QProcess::nullDevice());
            m_process.start();
        });
        m_process.start();
    }
    ~Output() { stop(); }
    Q_DISABLE_COPY_MOVE(Output)

    void send(const SoundRequest& request)
    {
        constexpr double SilentSeconds = 4;
        double seconds = SilentSeconds;
        for (const Tone& tone : request.tones) {
            seconds = std::max(seconds, tone.delay + tone.length);
        }
        m_silence.start(std::max(m_silence.remainingTime(), qRound(seconds * 1000)));
        if (m_process.state() != QProcess::NotRunning) {
            QDataStream stream(&m_process);
            stream << request;
        }
    }

private:
    void stop()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    bool m_hasWarned = false;
    QProcess m_process;
    QTimer m_silence;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const Cue& cue, double volume)
{
    if (volume <= 0) {
        return;
    }
    if (!m_output) {
        m_output = std::make_unique<Output>();
    }
    m_output->send({.tones = {cue.begin(), cue.end()}, .volume = volume});
}

} // namespace dotcade::platform
