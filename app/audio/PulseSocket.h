#pragma once

#include <QString>

namespace dotcade {

/// The local socket of PulseAudio or PipeWire.
///
/// Qt 6.4 connects once when it is first used, and once more three seconds after it loses the server.
/// If either attempt is refused it never makes another. So Qt is left alone while the server is away.
class PulseSocket {
public:
    PulseSocket();

    /// False where sound may take another route than this socket.
    bool isServerAway();

private:
    enum class Route { Unknown, Socket, Other };

    QString m_path;
    Route m_route = Route::Unknown;
};

} // namespace dotcade
