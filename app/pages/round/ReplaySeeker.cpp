#include "round/ReplaySeeker.h"

#include "host/Background.h"

namespace dotcade {

void ReplaySeeker::add(const GamePlugin& plugin, Round& round, std::shared_ptr<const RoundRecord> record)
{
    m_tracks.push_back({&plugin, round.mode().id, &round, std::move(record)});
}

void ReplaySeeker::seek(Millis position)
{
    m_target = position;
    if (!m_isBusy) {
        start();
    }
}

void ReplaySeeker::rewind()
{
    m_target.reset();
    arrive(momentsAt(m_tracks, 0).finish());
}

Job<ReplaySeeker::Moments> ReplaySeeker::momentsAt(std::vector<Track> tracks, Millis position)
{
    Moments moments;
    for (const Track& track : tracks) {
        moments.push_back(co_await ReplayMoment::inSteps(*track.plugin, track.mode, *track.record, position));
    }
    co_return moments;
}

void ReplaySeeker::start()
{
    m_isBusy = true;
    const Millis position = *m_target;
    inBackground(
        this, [tracks = m_tracks, position] { return momentsAt(tracks, position); },
        [this, position](Moments moments) {
            m_isBusy = false;
            if (!m_target) {
                return; // They were rewound meanwhile.
            }
            if (m_target == position) {
                m_target.reset();
            } else {
                start();
            }
            arrive(std::move(moments));
        });
}

void ReplaySeeker::arrive(Moments moments)
{
    Round& leader = *m_tracks.front().round;
    const bool wasRunning = leader.isRunning();
    for (std::size_t index = moments.size(); index-- > 0;) {
        m_tracks[index].round->watch(std::move(moments[index]));
    }
    if (wasRunning) {
        leader.resume();
    }
}

} // namespace dotcade
