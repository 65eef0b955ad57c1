#include "Work.h"

#include "SlicedQueue.h"

#include <QThreadPool>

namespace dotcade::platform {

namespace {

WorkForm chosenForm = WorkForm::OneThread;

void runOn(QThreadPool& pool, Steps steps)
{
    pool.start(QRunnable::create([steps = std::move(steps)] {
        while (!steps()) {
        }
    }));
}

} // namespace

void chooseWorkForm(WorkForm form)
{
    chosenForm = form;
    if (form == WorkForm::Threads) {
        setBackgroundRunner([](Steps steps) { runOn(*QThreadPool::globalInstance(), std::move(steps)); });
    } else {
        setBackgroundRunner(runInSlices);
    }
}

WorkForm workForm()
{
    return chosenForm;
}

void awaitBackground()
{
    QThreadPool::globalInstance()->waitForDone();
}

/// A lane has a thread of its own or, in the other form, a list of work that it takes in slices.
struct Lane::Queue {
    QThreadPool thread;
    SlicedQueue slices;
};

Lane::Lane() : m_queue(std::make_unique<Queue>())
{
    m_queue->thread.setMaxThreadCount(1);
    m_queue->thread.setExpiryTimeout(-1);
}

Lane::~Lane()
{
    finish();
}

void Lane::postSteps(Steps steps)
{
    if (chosenForm == WorkForm::Threads) {
        runOn(m_queue->thread, std::move(steps));
    } else {
        m_queue->slices.add(std::move(steps));
    }
}

void Lane::finish()
{
    m_queue->thread.waitForDone();
    m_queue->slices.finish();
}

} // namespace dotcade::platform
