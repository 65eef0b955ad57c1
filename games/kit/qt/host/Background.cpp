#include "host/Background.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

#include <atomic>
#include <deque>

namespace dotcade {

namespace {

constinit std::chrono::milliseconds sliceLength(3);

/// Gives each piece of work a step in turn, and the event loop a turn after each slice.
class Slicer : public QTimer {
public:
    explicit Slicer(QObject* parent) : QTimer(parent) { callOnTimeout(this, &Slicer::runSlice); }

    void add(Steps steps)
    {
        m_waiting.push_back(std::move(steps));
        start(0);
    }

private:
    void runSlice()
    {
        const QDeadlineTimer slice(sliceLength, Qt::PreciseTimer);
        while (!m_waiting.empty() && !slice.hasExpired()) {
            Steps steps = std::move(m_waiting.front());
            m_waiting.pop_front();
            if (!steps()) {
                m_waiting.push_back(std::move(steps));
            }
        }
        if (m_waiting.empty()) {
            stop();
        }
    }

    std::deque<Steps> m_waiting;
};

std::function<void(Steps)> backgroundRunner = runInSlices;
int tasksUnderWay = 0;

/// Stands for a task on the thread that asked for it, and cancels the task when it goes.
class Ticket : public QObject {
public:
    Ticket(QObject* context, std::function<void()> done) : QObject(context), done(std::move(done))
    {
        ++tasksUnderWay;
    }
    ~Ticket() override
    {
        --tasksUnderWay;
        *isCancelled = true;
    }

    const std::function<void()> done;
    const std::shared_ptr<std::atomic<bool>> isCancelled = std::make_shared<std::atomic<bool>>(false);
};

} // namespace

void runInSlices(Steps steps)
{
    static QPointer<Slicer> slicer;
    if (!slicer) {
        slicer = new Slicer(QCoreApplication::instance());
    }
    slicer->add(std::move(steps));
}

void setSliceLength(std::chrono::milliseconds length)
{
    sliceLength = length;
}

void setBackgroundRunner(std::function<void(Steps)> runner)
{
    backgroundRunner = std::move(runner);
}

int backgroundTasks()
{
    return tasksUnderWay;
}

void startInBackground(QObject* context, Steps steps, std::function<void()> done)
{
    auto* ticket = new Ticket(context, std::move(done));
    const auto deliver = [ticket, isCancelled = ticket->isCancelled] {
        if (!*isCancelled) {
            // The ticket goes first, because the call may destroy the context that owns it.
            const std::function call = ticket->done;
            delete ticket;
            call();
        }
    };
    backgroundRunner([steps = std::move(steps), deliver, isCancelled = ticket->isCancelled] {
        if (*isCancelled) {
            return true;
        }
        const bool isDone = steps();
        if (isDone) {
            QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
        }
        return isDone;
    });
}

} // namespace dotcade
