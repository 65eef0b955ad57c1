#include "TimingProbe.h"

#include "host/FrameCopied.h"

#include <QQuickWindow>
#include <QScreen>

namespace dotcade::reaction {

TimingProbe::TimingProbe(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &QQuickItem::windowChanged, this, &TimingProbe::watchWindow);
}

void TimingProbe::setModel(TimedModel* model)
{
    if (m_model != model) {
        m_model = model;
        watchWindow();
        emit modelChanged();
    }
}

bool TimingProbe::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_model && event->isInputEvent() && event->spontaneous()) {
        m_model->inputClock().observe(static_cast<QInputEvent*>(event)->timestamp());
    } else if (m_model && event->type() == FrameCopied) {
        m_model->onsetLatch()->frameCopied();
    }
    return false;
}

void TimingProbe::watchWindow()
{
    if (m_watched) {
        m_watched->removeEventFilter(this);
        m_watched->disconnect(this);
    }
    m_watched = m_model ? window() : nullptr;
    if (!m_watched) {
        return;
    }
    m_watched->installEventFilter(this);

    // Both signals may come on the render thread. The GUI thread is blocked during the first, so the item is
    // safe to read. It runs during the second, which therefore touches nothing but its share of the latch.
    const std::shared_ptr<OnsetLatch> latch = m_model->onsetLatch();
    const auto synchronized = [this, latch] {
        if (isVisible()) {
            latch->stimulusSynchronized(qRound(window()->screen()->refreshRate()));
        }
    };
    const auto swapped = [latch] { latch->frameSwapped(); };
    connect(m_watched, &QQuickWindow::afterSynchronizing, this, synchronized, Qt::DirectConnection);
    connect(m_watched, &QQuickWindow::frameSwapped, this, swapped, Qt::DirectConnection);
}

} // namespace dotcade::reaction
