#pragma once

#include "rules/coach/Network.h"

namespace dotcade::connect::coach {

/// A row of the network as two vectors of GCC and Clang. Unlike an array they stay in registers, which
/// makes training several times faster.
struct Lanes {
    using Half = float __attribute__((vector_size(Width / 2 * sizeof(float))));

    float operator[](int lane) const { return lane < Width / 2 ? low[lane] : high[lane - Width / 2]; }
    void set(int lane, float value)
    {
        auto& half = lane < Width / 2 ? low : high;
        half[lane % (Width / 2)] = value;
    }

    void add(const Lanes& other, float factor = 1)
    {
        low += other.low * factor;
        high += other.high * factor;
    }

    /// Itself where `gate` is positive, and zero elsewhere.
    Lanes gatedBy(const Lanes& gate) const { return {gate.low > 0 ? low : 0, gate.high > 0 ? high : 0}; }

    /// In a fixed order, so that it rounds alike on every processor.
    float dot(const Lanes& other) const
    {
        const Half sums = low * other.low + high * other.high;
        return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    }

    Half low{};
    Half high{};
};

} // namespace dotcade::connect::coach
