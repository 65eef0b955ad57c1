#pragma once

#include <QByteArray>

namespace dotcade {

/// A text file as UTF-8, without a byte order mark or a closing Ctrl-Z. UTF-16 and UTF-32 are known by their
/// mark or by `expectedFirst`, the character that such a file begins with. Other bytes pass through
/// unchanged.
QByteArray toPlainUtf8(QByteArray file, char expectedFirst);

} // namespace dotcade
