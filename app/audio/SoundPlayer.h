#pragma once

#include "core/Cue.h"

#include <memory>

class QThread;

namespace dotcade {

class Speaker;

/// Plays cues on a thread of its own, which starts with the first request. No call waits for the device.
///
/// Qt Multimedia stays bound to the first thread that uses it, so a process has one player.
class SoundPlayer {
public:
    SoundPlayer();
    ~SoundPlayer();

    /// `volume` is from 0 to 1. At 0 no device is opened. An empty cue only gets the device ready.
    void play(const Cue& cue, double volume);

    /// Ends all sound. False if a frozen sound server holds the thread, which is then left behind.
    bool stop();

private:
    class Inbox;
    static void serve(Inbox& inbox, Speaker& speaker);

    /// Shared with the thread, which may outlive the player.
    std::shared_ptr<Inbox> m_inbox;
    std::unique_ptr<QThread> m_thread;
};

} // namespace dotcade
