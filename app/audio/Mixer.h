#pragma once

#include "core/Cue.h"

#include <cstdint>
#include <span>

namespace dotcade {

/// Turns cues into mono samples. Its time passes only in render(), so no note is cut by a slow device.
class Mixer {
public:
    static constexpr int SampleRate = 48000;

    /// The cue starts with the next sample. `volume` is from 0 to 1, and even steps of it sound even.
    void add(const Cue& cue, double volume);
    void render(std::span<std::int16_t> samples);
    bool isSilent() const { return m_voices.empty(); }
    void clear() { m_voices.clear(); }

private:
    struct Voice {
        Tone tone;
        /// Samples since the tone began; negative during its delay.
        long age = 0;
        double phase = 0;

        double seconds() const { return static_cast<double>(age) / SampleRate; }
    };

    double nextSample();

    std::vector<Voice> m_voices;
};

} // namespace dotcade
