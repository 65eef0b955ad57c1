#include "board/Cues.h"

#include <algorithm>

namespace dotcade::connect::cues {

Cue chain(int length)
{
    constexpr int C6 = 10;
    return {{.hertz = pentatonic(std::min(length - 1, C6)), .gain = 0.45}};
}

Cue loopChord()
{
    Cue cue;
    double delay = 0;
    for (const int step : {5, 7, 8, 10}) {
        cue.push_back({.hertz = pentatonic(step), .gain = 0.3, .delay = delay, .length = 0.5});
        delay += 0.04;
    }
    return cue;
}

Cue pops(const Clearing& clearing)
{
    constexpr int MostPops = 6;
    Cue cue;
    for (int pop = 0; pop < std::min(clearing.dots(), MostPops); ++pop) {
        cue.push_back(
            {.hertz = pentatonic(7 + pop), .gain = 0.2, .delay = 0.025 * pop, .length = 0.07, .glide = 0.6});
    }
    return cue;
}

Cue drops(const Clearing& clearing)
{
    // As long as BoardDot.qml takes to drop a dot.
    constexpr double FallSeconds = 0.24;
    constexpr double StaggerSeconds = 0.018;

    std::bitset<Side> columns;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (clearing.cells[cell]) {
            columns.set(columnOf(cell));
        }
    }
    Cue cue;
    for (int column = 0; column < Side; ++column) {
        if (columns[column]) {
            cue.push_back({.hertz = pentatonic(2 - column),
                           .gain = 0.15,
                           .delay = FallSeconds + StaggerSeconds * column,
                           .length = 0.08,
                           .glide = 0.8});
        }
    }
    return cue;
}

Cue reshuffle()
{
    Cue cue;
    double delay = 0.1;
    for (const int step : {4, 1, 3, 0, 5}) {
        cue.push_back({.hertz = pentatonic(step), .gain = 0.22, .delay = delay, .length = 0.14});
        delay += 0.07;
    }
    return cue;
}

Cue iceBreaking()
{
    Cue cue;
    for (const int step : {15, 18, 16, 19}) {
        const double delay = 0.035 * static_cast<double>(cue.size());
        cue.push_back({.hertz = pentatonic(step), .gain = 0.16, .delay = delay, .length = 0.09});
    }
    return cue;
}

Cue anchorLeaving()
{
    return {{.hertz = pentatonic(0), .gain = 0.55, .delay = 0.28, .length = 0.45, .glide = 0.45}};
}

Cue rewind()
{
    return {{.hertz = pentatonic(2), .gain = 0.25, .length = 0.14, .glide = 1.5}};
}

Cue deadEnd()
{
    return {{.hertz = pentatonic(2), .gain = 0.25, .delay = 0.4},
            {.hertz = pentatonic(0), .gain = 0.25, .delay = 0.55}};
}

} // namespace dotcade::connect::cues
