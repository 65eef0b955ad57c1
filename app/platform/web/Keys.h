#pragma once

#include <QWindow>

namespace dotcade::platform {

/// Hands the page's key events to the window, with their own times and the places of their keys.
void takeKeys(QWindow& window);

} // namespace dotcade::platform
