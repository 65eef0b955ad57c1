#pragma once

#include "rules/puzzle/ColumnStates.h"

namespace dotcade::connect::puzzle {

/// Remembers how many moves the positions that a search has failed on need at least. It grows up to 16 MB,
/// and forgets old positions to make room, which costs time and never a right answer.
class BoundTable {
public:
    /// It is 0 for a position that it does not know.
    int leastMoves(const ColumnStates::State& state) const
    {
        const std::uint64_t key = ColumnStates::keyOf(state);
        for (const std::uint64_t entry : m_buckets[placeOf(key)]) {
            if (keyIn(entry) == key) {
                return static_cast<int>(entry & ColumnStates::Never);
            }
        }
        return 0;
    }

    void note(const ColumnStates::State& state, int leastMoves)
    {
        if (++m_notes > 2 * m_buckets.size() && m_buckets.size() < MostBuckets) {
            m_buckets = std::vector<Bucket>(8 * m_buckets.size());
        }
        const std::uint64_t key = ColumnStates::keyOf(state);
        Bucket& bucket = m_buckets[placeOf(key)];
        // The entry that gives way is this position's own, or else the oldest.
        std::shift_right(bucket.begin(), std::ranges::find(bucket.begin(), bucket.end() - 1, key, keyIn) + 1,
                         1);
        bucket.front() = key << BoundBits | static_cast<std::uint64_t>(leastMoves);
    }

private:
    /// Each entry is a key above its bound, and the newest stands first.
    using Bucket = std::array<std::uint64_t, 4>;

    static constexpr int BoundBits = 64 - ColumnStates::KeyBits;
    static constexpr std::size_t MostBuckets = 1 << 19;

    static std::uint64_t keyIn(std::uint64_t entry) { return entry >> BoundBits; }
    std::size_t placeOf(std::uint64_t key) const
    {
        return static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> 40) & (m_buckets.size() - 1);
    }

    std::vector<Bucket> m_buckets = std::vector<Bucket>(1 << 10);
    std::size_t m_notes = 0;
};

} // namespace dotcade::connect::puzzle
