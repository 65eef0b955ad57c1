#include "Work.h"

#include <QThreadPool>

#include <deque>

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
    bool step()
    {
        if (!waiting.empty() && waiting.front()()) {
            waiting.pop_front();
        }
        return waiting.empty();
    }

    QThreadPool thread;
    std::deque<Steps> waiting;
    bool isSliced = false;
};

Lane::Lane() : m_queue(std::make_shared<Queue>())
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
        return;
    }
    m_queue->waiting.push_back(std::move(steps));
    if (!std::exchange(m_queue->isSliced, true)) {
        runInSlices([queue = m_queue] {
            queue->isSliced = !queue->step();
            return !queue->isSliced;
        });
    }
}

void Lane::post(const std::function<void()>& work)
{
    postSteps([work] {
        work();
        return true;
    });
}

void Lane::finish()
{
    m_queue->thread.waitForDone();
    while (!m_queue->step()) {
    }
}

} // namespace dotcade::platform
