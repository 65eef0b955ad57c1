#pragma once

#include "core/Cue.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QList>

namespace dotcade {

inline QDataStream& operator<<(QDataStream& stream, const Tone& tone)
{
    return stream << tone.hertz << tone.gain << tone.delay << tone.length << tone.glide;
}

inline QDataStream& operator>>(QDataStream& stream, Tone& tone)
{
    return stream >> tone.hertz >> tone.gain >> tone.delay >> tone.length >> tone.glide;
}

namespace platform {

/// The program sends one of these to the speaker's process for each cue.
struct SoundRequest {
    QList<Tone> tones;
    double volume = 0;
    /// After this time on the monotonic clock, the cue no longer belongs to anything on the screen.
    qint64 deadline = QDeadlineTimer(std::chrono::seconds(1)).deadline();
};

inline QDataStream& operator<<(QDataStream& stream, const SoundRequest& request)
{
    return stream << request.tones << request.volume << request.deadline;
}

inline QDataStream& operator>>(QDataStream& stream, SoundRequest& request)
{
    return stream >> request.tones >> request.volume >> request.deadline;
}

} // namespace platform
} // namespace dotcade
