#pragma once

#include "Notices.h"

#include <QUrl>

namespace dotcade {

/// Makes a file's content and writes it, both in the background, and then tells the player how that went.
void saveAndTell(Notices& notices, const QUrl& file, const std::function<QByteArray()>& content);

} // namespace dotcade
