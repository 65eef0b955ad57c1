#include "core/Bits.h"

#include <bit>

namespace dotcade {

void BitWriter::write(std::uint64_t value, int width)
{
    for (int bit = width - 1; bit >= 0; --bit) {
        if (m_freeBits == 0) {
            m_bytes.push_back(0);
            m_freeBits = 8;
        }
        m_bytes.back() |= static_cast<std::uint8_t>(((value >> bit) & 1) << --m_freeBits);
    }
}

void BitWriter::writeGolomb(std::uint64_t value, int order)
{
    const std::uint64_t shifted = value + (std::uint64_t{1} << order);
    const auto width = static_cast<int>(std::bit_width(shifted));
    write(0, width - order - 1);
    write(shifted, width);
}

std::uint64_t BitReader::read(int width)
{
    if (static_cast<std::size_t>(width) > bitsLeft()) {
        throw FormatError(FormatError::Kind::Damaged, "it is cut short");
    }
    std::uint64_t value = 0;
    for (; width > 0; --width, ++m_position) {
        value = value << 1 | ((m_bytes[m_position / 8] >> (7 - m_position % 8)) & 1);
    }
    return value;
}

std::uint64_t BitReader::readGolomb(int order)
{
    constexpr int MostBits = 40;
    int width = order;
    while (read(1) == 0) {
        if (++width > MostBits) {
            throw FormatError(FormatError::Kind::Damaged, "a number is too large");
        }
    }
    return (std::uint64_t{1} << width | read(width)) - (std::uint64_t{1} << order);
}

} // namespace dotcade
