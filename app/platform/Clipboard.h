#pragma once

#include <QImage>
#include <QObject>

namespace dotcade::platform {

/// `Handed` means that the system's share sheet took over, whether or not the player then sent anything.
enum class Sharing { Copied, Handed, Refused };

/// Offers the text to other people in the system's usual way. A desktop copies it to the clipboard.
void share(const QString& text, QObject* context, const std::function<void(Sharing)>& done);
/// Offers a picture with the text.
void share(const QString& text, const QImage& picture, QObject* context,
           const std::function<void(Sharing)>& done);
bool hasShareSheet();

/// Calls `use` with the clipboard's text, at once or when the player has allowed it. It gets nothing if they
/// or their browser refuse.
void readClipboard(QObject* context, const std::function<void(const std::optional<QString>&)>& use);

/// Returns the address at which anyone can play in a browser. It is empty if none is known.
QString siteAddress();

} // namespace dotcade::platform
