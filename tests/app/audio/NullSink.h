#pragma once

#include "Samples.h"
#include "support/Files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace dotcade {

/// A private PulseAudio server whose only output is recorded. This process and its children use no other.
class NullSink {
public:
    NullSink()
    {
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(name, m_folder.path().toLocal8Bit());
        }
        // As on most desktops, no variable names the server. The settings keep clients from any other.
        for (const char* name : {"PULSE_SERVER", "PULSE_RUNTIME_PATH", "DISPLAY"}) {
            qunsetenv(name);
        }
        QDir(m_folder.path()).mkdir("pulse");
        testing::writeFile(m_folder.filePath("client.conf"),
                           "autospawn = no\ndefault-server = unix:" + socket().toLocal8Bit() + '\n');
        qputenv("PULSE_CLIENTCONFIG", m_folder.filePath("client.conf").toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }
    ~NullSink() { kill(); }

    bool start()
    {
        m_server.start("pulseaudio", {"-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm", "-L",
                                      "module-null-sink rate=48000 norewinds=1", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket()});
        if (!m_server.waitForStarted() || !QTest::qWaitFor([&] { return QFile::exists(socket()); }, 10000)) {
            return false;
        }
        return listenTo("null");
    }

    /// Adds an output and makes it the default, as a desktop does for headphones. Only it is then recorded.
    bool plugIn(const QString& name)
    {
        const auto control = [](const QStringList& arguments) {
            QProcess pactl;
            pactl.start("pactl", arguments);
            return pactl.waitForFinished() && pactl.exitCode() == 0;
        };
        return control(
                   {"load-module", "module-null-sink", "rate=48000", "norewinds=1", "sink_name=" + name}) &&
               listenTo(name) && control({"set-default-sink", name});
    }

    void kill()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
        QFile::remove(socket());
    }

    void freeze() { signalServer(SIGSTOP); }
    void thaw() { signalServer(SIGCONT); }

    static bool isInUse() { return !describeStreams().isEmpty(); }

    /// Returns what a mixer is told of the programs that have the output open.
    static QString describeStreams()
    {
        QProcess list;
        list.start("pactl", {"list", "sink-inputs"});
        list.waitForFinished();
        return list.readAllStandardOutput();
    }

    /// All that was played since the last call, after waiting this long for more.
    Samples record(int milliseconds)
    {
        QTest::qWait(milliseconds);
        Samples samples(m_recorder.bytesAvailable() / sizeof(std::int16_t));
        m_recorder.read(reinterpret_cast<char*>(samples.data()), std::span(samples).size_bytes());
        return samples;
    }

private:
    QString socket() const { return m_folder.filePath("pulse/native"); }

    bool listenTo(const QString& output)
    {
        m_recorder.kill();
        m_recorder.waitForFinished();
        m_recorder.start("parec", {"--device=" + output + ".monitor", "--latency-msec=5", "--format=s16ne",
                                   "--rate=48000", "--channels=1"});
        return m_recorder.waitForReadyRead();
    }

    void signalServer(int signal)
    {
        QCOMPARE(m_server.state(), QProcess::Running);
        ::kill(static_cast<pid_t>(m_server.processId()), signal);
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
};

} // namespace dotcade
