#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>

/// Each feeds any bytes to one parser, and aborts if what it accepts does not survive a round trip.
namespace dotcade::fuzz {

using Input = std::span<const std::uint8_t>;

void record(Input input);
void board(Input input);
void code(Input input);
void backup(Input input);

inline void expect(bool condition)
{
    if (!condition) {
        std::abort();
    }
}

} // namespace dotcade::fuzz
