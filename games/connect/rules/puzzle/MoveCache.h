#pragma once

#include "rules/puzzle/MoveFinder.h"

#include <unordered_map>

namespace dotcade::connect::puzzle {

/// Remembers the moves within each shape that a group of dots has had, since the same shapes come up again
/// and again in a search.
class MoveCache {
public:
    using Colours = std::array<Cells, ColourCount>;

    /// Lists what each move clears. It returns false if it must first `learn` these colours.
    bool list(const Colours& colours, std::vector<Cells>& moves) const;
    /// Takes at most so many steps for each shape, and returns how many it took. The cache must outlive the
    /// job.
    Job<std::int64_t> learn(Colours colours, std::int64_t mostSteps);

    /// This is false once a shape had too many moves to find them all.
    bool isComplete() const { return m_isComplete; }

private:
    /// A key is a group that is shifted down to its first dot.
    std::unordered_map<Cells, std::vector<Cells>> m_shapes;
    std::size_t m_size = 0;
    bool m_isComplete = true;
};

} // namespace dotcade::connect::puzzle
