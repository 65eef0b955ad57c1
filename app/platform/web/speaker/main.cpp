// This is the mixer alone, which site/page/mixer-worklet.js runs where no frame can hold it up.

#include "Mixer.h"

#include <array>

namespace {

dotcade::Mixer mixer;

/// A browser asks for this many samples at a time.
std::array<std::int16_t, 128> block;

} // namespace

extern "C" {

void addTone(double hertz, double gain, double delay, double length, double glide, double volume)
{
    mixer.add({{hertz, gain, delay, length, glide}}, volume);
}

const std::int16_t* renderBlock()
{
    mixer.render(block);
    return block.data();
}
}
