#include "core/Cue.h"

#include <array>
#include <cmath>

namespace dotcade {

double pentatonic(int step)
{
    constexpr std::array SemitonesAboveC = {0, 2, 4, 7, 9};
    constexpr int SemitonesFromC4ToA4 = 9;
    const int degree = (step % 5 + 5) % 5;
    const int semitones = (step - degree) / 5 * 12 + SemitonesAboveC[degree];
    return 440 * std::exp2((semitones - SemitonesFromC4ToA4) / 12.0);
}

} // namespace dotcade
