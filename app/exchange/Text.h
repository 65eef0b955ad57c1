#pragma once

#include <QByteArray>

namespace dotcade {

/// A text file as UTF-8, however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte order
/// mark or a closing Ctrl-Z. Bytes of any other encoding pass through unchanged.
QByteArray toPlainUtf8(QByteArray file);

} // namespace dotcade
