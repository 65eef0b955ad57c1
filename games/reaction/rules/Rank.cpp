#include "rules/Rank.h"

#include <algorithm>
#include <array>

namespace dotcade::reaction {

Rank rankOf(int milliseconds)
{
    constexpr std::array SlowestOfRank{200, 300, 400, 500, 700, 1000};
    return static_cast<Rank>(std::ranges::lower_bound(SlowestOfRank, milliseconds) - SlowestOfRank.begin());
}

} // namespace dotcade::reaction
