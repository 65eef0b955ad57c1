#include "Speaker.h"

#include "web/Bridge.h"

#include <QJsonArray>

namespace dotcade::platform {

/// The mixer runs on the browser's audio thread, as the small program in speaker/main.cpp.
class Speaker::Output {};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const Cue& cue, double volume)
{
    if (volume <= 0) {
        return;
    }
    QJsonArray tones;
    for (const Tone& tone : cue) {
        tones.append(QJsonArray{tone.hertz, tone.gain, tone.delay, tone.length, tone.glide, volume});
    }
    bridge::call("play", tones);
}

} // namespace dotcade::platform
