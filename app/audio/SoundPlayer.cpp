#include "SoundPlayer.h"

#include "Speaker.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QThread>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace dotcade {
namespace {

using namespace std::chrono_literals;

constexpr auto FeedInterval = 3ms;
constexpr auto ReleaseTime = 4s;
/// A cue that has waited this long no longer belongs to anything on the screen.
constexpr auto StaleTime = 1s;
constexpr auto StopTime = 200ms;

std::unique_ptr<Speaker> loadSpeaker(const QString& programFolder)
{
    QLibrary library(programFolder + "/../lib/dotcade/modules/speaker");
    const auto create = reinterpret_cast<decltype(&createSpeaker)>(library.resolve("createSpeaker"));
    if (!create) {
        qWarning().noquote() << "Dotcade plays without sound." << library.errorString();
    }
    return std::unique_ptr<Speaker>(create ? create() : nullptr);
}

} // namespace

/// All that the two threads share. Its lock is never held around a call to the device.
class SoundPlayer::Inbox {
public:
    struct Request {
        Cue cue;
        double volume = 0;
        QDeadlineTimer stale{StaleTime};
    };

    void post(Request request)
    {
        const std::scoped_lock lock(m_mutex);
        dropStale();
        m_requests.push_back(std::move(request));
        m_changed.notify_one();
    }

    std::vector<Request> take()
    {
        const std::scoped_lock lock(m_mutex);
        dropStale();
        return std::exchange(m_requests, {});
    }

    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
        m_changed.notify_one();
    }

    /// Waits for a request, only briefly if there is a device to feed. False once closed.
    bool wait(bool briefly)
    {
        std::unique_lock lock(m_mutex);
        const auto hasNews = [this] { return m_closed || !m_requests.empty(); };
        if (briefly) {
            m_changed.wait_for(lock, FeedInterval, hasNews);
        } else {
            m_changed.wait(lock, hasNews);
        }
        return !m_closed;
    }

private:
    void dropStale()
    {
        std::erase_if(m_requests, [](const Request& request) { return request.stale.hasExpired(); });
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Request> m_requests;
    bool m_closed = false;
};

SoundPlayer::SoundPlayer() : m_inbox(std::make_shared<Inbox>()) {}

SoundPlayer::~SoundPlayer()
{
    stop();
}

void SoundPlayer::play(const Cue& cue, double volume)
{
    if (volume <= 0) {
        return;
    }
    m_inbox->post({.cue = cue, .volume = volume});
    if (!m_thread) {
        m_thread.reset(QThread::create([inbox = m_inbox, folder = QCoreApplication::applicationDirPath()] {
            if (const std::unique_ptr speaker = loadSpeaker(folder)) {
                serve(*inbox, *speaker);
            }
        }));
        m_thread->setObjectName("Sound");
        m_thread->start(QThread::HighestPriority);
    }
}

bool SoundPlayer::stop()
{
    m_inbox->close();
    if (m_thread && !m_thread->wait(QDeadlineTimer(StopTime))) {
        // A running QThread cannot be destroyed.
        QThread* stuck = m_thread.release();
        QObject::connect(stuck, &QThread::finished, stuck, &QObject::deleteLater);
        return false;
    }
    return true;
}

// Not an event loop: see PulseSocket for why Qt's timers must not run while the device is closed.
void SoundPlayer::serve(Inbox& inbox, Speaker& speaker)
{
    Mixer mixer;
    QDeadlineTimer release;
    while (inbox.wait(speaker.isOpen())) {
        if (!speaker.isOpen()) {
            mixer.clear();
            speaker.open();
        }
        const std::vector<Inbox::Request> requests = inbox.take();
        if (!speaker.isOpen()) {
            continue;
        }
        for (const Inbox::Request& request : requests) {
            mixer.add(request.cue, request.volume);
        }
        if (!requests.empty() || !mixer.isSilent()) {
            release.setRemainingTime(ReleaseTime);
        }
        if (release.hasExpired()) {
            speaker.close();
        } else {
            speaker.feed(mixer);
        }
    }
}

} // namespace dotcade
