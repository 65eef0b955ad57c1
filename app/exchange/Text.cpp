#include "exchange/Text.h"

#include <QStringDecoder>

#include <array>

namespace dotcade {
namespace {

/// Our files are mostly ASCII, so the places of their zero bytes tell the width and order of a letter.
QStringConverter::Encoding guessEncoding(QByteArrayView file)
{
    const qsizetype length = std::min<qsizetype>(file.size(), 4096);
    std::array<qsizetype, 4> zeros{};
    for (qsizetype index = 0; index < length; ++index) {
        zeros[static_cast<std::size_t>(index % 4)] += file[index] == 0 ? 1 : 0;
    }
    const auto isOftenZero = [&](std::size_t place) { return zeros[place] > length / 16; };
    if (isOftenZero(2) && isOftenZero(3)) {
        return isOftenZero(0) ? QStringConverter::Utf8 : QStringConverter::Utf32LE;
    }
    if (isOftenZero(0)) {
        return isOftenZero(1) ? QStringConverter::Utf32BE : QStringConverter::Utf16BE;
    }
    return isOftenZero(1) ? QStringConverter::Utf16LE : QStringConverter::Utf8;
}

} // namespace

QByteArray toPlainUtf8(QByteArray file)
{
    const auto encoding = QStringConverter::encodingForData(file).value_or(guessEncoding(file));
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
