#include "audio/PulseSocket.h"

#include <QLocalSocket>

namespace dotcade {

PulseSocket::PulseSocket()
{
    QString server = qEnvironmentVariable("PULSE_SERVER");
    if (server.startsWith("unix:")) {
        server = server.section(':', 1);
    }
    if (server.startsWith('/') && !server.contains(' ')) {
        m_path = server;
        m_isTheRoute = true;
    } else if (server.isEmpty() && !qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        m_path = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/pulse/native";
    }
}

bool PulseSocket::isServerAway()
{
    if (m_path.isEmpty()) {
        return false;
    }
    QLocalSocket socket;
    socket.connectToServer(m_path);
    const bool listens = socket.waitForConnected(100);
    m_isTheRoute = m_isTheRoute || listens;
    return m_isTheRoute && !listens;
}

} // namespace dotcade
