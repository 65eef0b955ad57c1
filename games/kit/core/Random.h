#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace dotcade {

using Seed = std::uint64_t;

/// SplitMix64 with its own range mapping, because the standard distributions differ between libraries.
/// Draw one number per statement: compilers evaluate `f(next(), next())` in different orders.
class Random {
public:
    explicit Random(Seed seed) : m_state(seed) {}

    std::uint64_t next()
    {
        m_state += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Uniform from 0 to `count - 1`. The remainder's bias is under 2^-32.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// Uniform from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    template <typename Items>
    void shuffle(Items& items)
    {
        for (auto left = static_cast<int>(std::size(items)); left > 1; --left) {
            const int chosen = below(left);
            std::swap(items[left - 1], items[chosen]);
        }
    }

    /// Where the generator stands, for `Rules::snapshot`.
    std::int64_t state() const { return static_cast<std::int64_t>(m_state); }

private:
    std::uint64_t m_state;
};

} // namespace dotcade
