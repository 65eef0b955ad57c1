#include "Text.h"

#include <QStringDecoder>

namespace dotcade {

QByteArray toPlainUtf8(QByteArray file, char expectedFirst)
{
    const auto encoding =
        QStringConverter::encodingForData(file, expectedFirst).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8) {
        file = QString(QStringDecoder(encoding, QStringDecoder::Flag::Stateless)(file)).toUtf8();
    }
    constexpr QByteArrayView Mark = "\xEF\xBB\xBF";
    qsizetype start = 0;
    while (QByteArrayView(file).sliced(start).startsWith(Mark)) {
        start += Mark.size();
    }
    file.remove(0, start);
    while (!file.isEmpty() &&
           (file.back() == '\x1A' || file.back() == '\0' || file.back() == '\n' || file.back() == '\r')) {
        file.chop(1);
    }
    return file;
}

} // namespace dotcade
