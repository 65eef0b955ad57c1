#include "PulseSocket.h"

#include <QLibrary>
#include <QLocalSocket>
#include <QtMultimedia/qtmultimediaglobal.h>

namespace dotcade {
namespace {

bool listens(const QString& path)
{
    QLocalSocket socket;
    socket.connectToServer(path);
    return socket.waitForConnected(100);
}

/// Asks PulseAudio's own library, which also knows of servers in its settings and of ones that it may start.
bool mayFindAnotherServer()
{
    // As declared in pulse/simple.h and pulse/sample.h.
    struct SampleSpec {
        int format = 0;
        quint32 rate = 48'000;
        quint8 channels = 1;
    };
    constexpr int Playback = 1;
    using Open = void* (*)(const char* server, const char* name, int direction, const char* device,
                           const char* stream, const SampleSpec*, const void* map, const void* buffer, int*);
    using Close = void (*)(void*);

    QLibrary library("pulse-simple", 0);
    const auto open = reinterpret_cast<Open>(library.resolve("pa_simple_new"));
    const auto close = reinterpret_cast<Close>(library.resolve("pa_simple_free"));
    if (!open || !close) {
        return true;
    }
    const SampleSpec spec;
    void* stream = open(nullptr, "Dotcade", Playback, nullptr, "Probe", &spec, nullptr, nullptr, nullptr);
    if (stream) {
        close(stream);
    }
    return stream != nullptr;
}

/// From Qt 6.10, sound can go to PipeWire directly. A Qt without PulseAudio has no use for the socket at all.
bool mayTakeAnotherRoute()
{
#if defined(QT_FEATURE_pulseaudio) && QT_FEATURE_pulseaudio == 1
    return (QT_VERSION >= QT_VERSION_CHECK(6, 10, 0) &&
            listens(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/pipewire-0")) ||
           mayFindAnotherServer();
#else
    return true;
#endif
}

} // namespace

PulseSocket::PulseSocket()
{
    QString server = qEnvironmentVariable("PULSE_SERVER");
    if (server.startsWith("unix:")) {
        server = server.section(':', 1);
    }
    if (server.startsWith('/') && !server.contains(' ')) {
        m_path = server;
        m_route = Route::Socket;
    } else if (server.isEmpty() && !qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        m_path = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/pulse/native";
    }
}

bool PulseSocket::isServerAway()
{
    if (m_path.isEmpty() || m_route == Route::Other) {
        return false;
    }
    const bool isThere = listens(m_path);
    if (m_route == Route::Unknown) {
        m_route = !isThere && mayTakeAnotherRoute() ? Route::Other : Route::Socket;
    }
    return m_route == Route::Socket && !isThere;
}

} // namespace dotcade
