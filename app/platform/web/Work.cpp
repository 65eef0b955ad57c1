#include "Work.h"

#include "SlicedQueue.h"

namespace dotcade::platform {

void chooseWorkForm(WorkForm /*form*/)
{
    // A browser idles for 4 ms between two slices, so short ones would more than double the work's time.
    setSliceLength(std::chrono::milliseconds(8));
}

WorkForm workForm()
{
    return WorkForm::OneThread;
}

void awaitBackground() {}

struct Lane::Queue : SlicedQueue {};

Lane::Lane() : m_queue(std::make_unique<Queue>()) {}

Lane::~Lane()
{
    finish();
}

void Lane::postSteps(Steps steps)
{
    m_queue->add(std::move(steps));
}

void Lane::finish()
{
    m_queue->finish();
}

} // namespace dotcade::platform
