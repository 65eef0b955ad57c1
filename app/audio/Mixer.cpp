#include "Mixer.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace dotcade {
namespace {

/// From 0 to 1. It starts and ends at 0, so neither end clicks.
double envelope(double seconds, double length)
{
    constexpr double AttackSeconds = 0.005;
    constexpr double DecayRate = 4;
    const double attack = std::min(seconds / AttackSeconds, 1.0);
    const double floor = std::exp(-DecayRate);
    const double decay = (std::exp(-DecayRate * seconds / length) - floor) / (1 - floor);
    return attack * attack * (3 - 2 * attack) * decay;
}

/// From -1 to 1. The octave carries low notes on small speakers.
double wave(double phase)
{
    return 0.85 * std::sin(phase) + 0.15 * std::sin(2 * phase);
}

bool isPlayable(const Tone& tone)
{
    return std::isfinite(tone.hertz + tone.gain + tone.delay + tone.length + tone.glide) && tone.hertz > 0 &&
           tone.gain > 0 && tone.delay >= 0 && tone.length > 0 && tone.glide > 0;
}

} // namespace

void Mixer::add(const Cue& cue, double volume)
{
    for (Tone tone : cue) {
        tone.gain *= volume * volume;
        if (isPlayable(tone)) {
            m_voices.push_back({.tone = tone, .age = -std::lround(tone.delay * SampleRate)});
        }
    }
}

void Mixer::render(std::span<std::int16_t> samples)
{
    for (std::int16_t& sample : samples) {
        sample =
            static_cast<std::int16_t>(std::lround(nextSample() * std::numeric_limits<std::int16_t>::max()));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.seconds() >= voice.tone.length; });
}

double Mixer::nextSample()
{
    double sum = 0;
    double highestPossible = 0;
    for (Voice& voice : m_voices) {
        const Tone& tone = voice.tone;
        const double seconds = voice.seconds();
        ++voice.age;
        if (seconds >= 0 && seconds < tone.length) {
            const double level = tone.gain * envelope(seconds, tone.length);
            sum += level * wave(voice.phase);
            highestPossible += level;
            const double hertz = tone.hertz * std::pow(tone.glide, seconds / tone.length);
            voice.phase += 2 * std::numbers::pi * hertz / SampleRate;
        }
    }
    // Limiting by the envelopes turns a crowd of notes down without bending their waves.
    constexpr double Ceiling = 0.9;
    return sum / std::max(1.0, highestPossible / Ceiling);
}

} // namespace dotcade
