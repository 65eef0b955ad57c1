#include "Sounds.h"

#include "rules/Dot.h"
#include "rules/waves/WavesTally.h"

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

Cue heartbeatSound()
{
    return {{.hertz = pentatonic(-4), .gain = 0.45, .length = 0.12, .glide = 0.8},
            {.hertz = pentatonic(-5), .gain = 0.35, .delay = 0.16, .length = 0.14, .glide = 0.8}};
}

Cue streakSound(int streak)
{
    const WavesTally before{.streak = streak - 1};
    const int multiplier = before.multiplier();
    const int step = multiplier - 1 + before.streak % WavesTally::HitsPerStep;
    // The note gains a bass, then a harmony, then an echo.
    Cue cue{{.hertz = pentatonic(step), .length = 0.2}};
    if (multiplier >= 3) {
        cue.push_back({.hertz = pentatonic(step - 5), .gain = 0.04 * multiplier, .length = 0.25});
    }
    if (multiplier >= 5) {
        cue.push_back({.hertz = pentatonic(step + 3), .gain = 0.2, .length = 0.25});
    }
    if (multiplier >= 7) {
        cue.push_back({.hertz = pentatonic(step + 5), .gain = 0.16, .delay = 0.09, .length = 0.3});
    }
    return cue;
}

Cue multiplierSound(int multiplier)
{
    return {{.hertz = pentatonic(multiplier + 4), .gain = 0.3, .delay = 0.07},
            {.hertz = pentatonic(multiplier + 6), .gain = 0.3, .delay = 0.14, .length = 0.35}};
}

Cue missSound(int lostMultiplier)
{
    if (lostMultiplier == 1) {
        return {{.hertz = pentatonic(-3), .gain = 0.25, .length = 0.08}};
    }
    // Two notes a semitone apart, which grate as they slide down from where the streak had climbed.
    const double hertz = pentatonic(lostMultiplier);
    const double length = 0.3 + 0.06 * lostMultiplier;
    return {{.hertz = hertz, .gain = 0.35, .length = length, .glide = 0.4},
            {.hertz = hertz * 1.06, .gain = 0.35, .length = length, .glide = 0.4},
            {.hertz = pentatonic(-5), .gain = 0.07 * lostMultiplier, .length = length, .glide = 0.5}};
}

Cue blastSound()
{
    return {{.hertz = pentatonic(-2), .gain = 0.55, .length = 0.3, .glide = 0.35}};
}

Cue chainSound(int place)
{
    return {{.hertz = pentatonic(std::min(2 + place, 15)), .gain = 0.22, .length = 0.14}};
}

Cue formationSound()
{
    return {{.hertz = pentatonic(13), .gain = 0.16, .delay = 0.05, .length = 0.18}};
}

Cue waveClearedSound(bool gaveLife)
{
    Cue cue;
    for (const int step : gaveLife ? std::vector{5, 7, 8, 10, 12, 15} : std::vector{5, 7, 8, 10}) {
        const double delay = 0.25 + 0.09 * static_cast<double>(cue.size());
        cue.push_back({.hertz = pentatonic(step), .gain = 0.3, .delay = delay, .length = 0.35});
    }
    return cue;
}

} // namespace dotcade::falling
