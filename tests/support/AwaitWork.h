#pragma once

#include "host/Background.h"

#include <QCoreApplication>

namespace dotcade::testing {

/// Handles events until no background task is left and the store is idle. It sleeps between them.
inline void awaitWork(const std::function<bool()>& isStoreIdle)
{
    QEventLoop::ProcessEventsFlags flags = QEventLoop::AllEvents;
    do {
        QCoreApplication::processEvents(std::exchange(flags, QEventLoop::WaitForMoreEvents));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (!isStoreIdle() || backgroundTasks() > 0);
}

} // namespace dotcade::testing
