#pragma once

#include "Notices.h"

#include <QImage>
#include <QUrl>

namespace dotcade {

/// Makes a file's content and writes it, both in the background, and then tells the player how that went.
void saveAndTell(Notices& notices, const QUrl& file, const std::function<QByteArray()>& content);

/// Shares the text with the picture if there is one, and says `copied` if it went to the clipboard.
void shareAndTell(Notices& notices, const QString& text, const QString& copied, const QImage& picture = {});

} // namespace dotcade
