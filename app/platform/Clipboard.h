#pragma once

#include <QObject>

namespace dotcade::platform {

/// Offers the text to other people in the system's usual way. A desktop copies it to the clipboard.
void share(const QString& text);

/// Calls `use` with the clipboard's text, at once or when the player has allowed it.
void readClipboard(QObject* context, const std::function<void(const QString&)>& use);

} // namespace dotcade::platform
