#pragma once

#include <QEvent>

namespace dotcade {

/// A window gets this event where a frame must still be copied to the system after its swap, once it has
/// been.
inline const auto FrameCopied = static_cast<QEvent::Type>(QEvent::registerEventType());

} // namespace dotcade
