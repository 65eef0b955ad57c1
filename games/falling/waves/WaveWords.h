#pragma once

#include "rules/waves/Wave.h"
#include "rules/waves/WavesTally.h"

#include <QCoreApplication>

namespace dotcade::falling {

/// What Waves says to the player.
class WaveWords {
    Q_DECLARE_TR_FUNCTIONS(dotcade::falling::WaveWords)

public:
    static QString nameOf(Theme theme);
    /// One line that explains a kind of dot.
    static QString lessonOn(Kind kind);
    /// The one thing that would have gained the most in a round.
    static QString tipFor(const WavesTally& tally, int wave);
};

} // namespace dotcade::falling
