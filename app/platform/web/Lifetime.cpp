#include "Lifetime.h"

#include "web/Bridge.h"

namespace dotcade::platform {

/// A phone drops a hidden page without warning.
void whenAboutToStop(QObject* /*context*/, const std::function<void()>& save)
{
    bridge::listen("away", [save](const QJsonObject&) { save(); });
}

} // namespace dotcade::platform
