#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace dotcade {

using Bytes = std::vector<std::uint8_t>;

/// Bytes that do not hold what they should.
class FormatError : public std::runtime_error {
public:
    enum class Kind { Damaged, NewerFormat, TooManyCommands, TooLong };

    FormatError(Kind kind, const char* what) : std::runtime_error(what), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// Writes values bit by bit, the most significant first.
class BitWriter {
public:
    void write(std::uint64_t value, int width);
    /// An exponential Golomb code: `order + 1` bits for values below 2^order, two more for each doubling.
    void writeGolomb(std::uint64_t value, int order = 0);

    const Bytes& bytes() const { return m_bytes; }

private:
    Bytes m_bytes;
    int m_freeBits = 0;
};

/// Reads what BitWriter wrote. Throws FormatError on reaching the end too early.
class BitReader {
public:
    explicit BitReader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    std::uint64_t read(int width);
    std::uint64_t readGolomb(int order = 0);

    std::size_t bitsLeft() const { return m_bytes.size() * 8 - m_position; }

private:
    std::span<const std::uint8_t> m_bytes;
    std::size_t m_position = 0;
};

} // namespace dotcade
