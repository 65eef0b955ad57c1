#pragma once

#include "host/Round.h"

namespace dotcade {

/// Brings replays to a position together. A long record takes most of a second, so it is played in the
/// background, and of the positions that are asked for meanwhile only the last is sought.
class ReplaySeeker : public QObject {
public:
    /// The first round leads. It arrives last, and runs on if it was running.
    void add(const GamePlugin& plugin, Round& round, std::shared_ptr<const RoundRecord> record);

    /// Returns where the rounds are going, until they are there.
    std::optional<Millis> target() const { return m_target; }
    void seek(Millis position);
    /// Goes to the start at once, which takes no playing.
    void rewind();

private:
    struct Track {
        const GamePlugin* plugin;
        QString mode;
        Round* round;
        std::shared_ptr<const RoundRecord> record;
    };
    using Moments = std::vector<ReplayMoment>;

    static Job<Moments> momentsAt(std::vector<Track> tracks, Millis position);
    void start();
    void arrive(Moments moments);

    std::vector<Track> m_tracks;
    std::optional<Millis> m_target;
    bool m_isBusy = false;
};

} // namespace dotcade
