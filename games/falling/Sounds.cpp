#include "Sounds.h"

#include "rules/Dot.h"

#include <cmath>

namespace dotcade::falling {

Cue hitSound(int diameter)
{
    // Like the points, the pitch follows the ratio of sizes: 10 and 20 px are as far apart as 50 and 100.
    const double smallness = std::log10(static_cast<double>(LargestDiameter) / diameter);
    return {{.hertz = pentatonic(static_cast<int>(std::lround(10 * smallness)))}};
}

Cue lostLifeSound()
{
    return {{.hertz = pentatonic(-1), .gain = 0.6, .length = 0.35, .glide = 0.6}};
}

} // namespace dotcade::falling
