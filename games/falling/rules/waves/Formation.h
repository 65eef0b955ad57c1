#pragma once

#include "core/Random.h"
#include "rules/waves/Difficulty.h"
#include "rules/waves/WaveDot.h"

#include <vector>

namespace dotcade::falling {

enum class Shape {
    Row,
    Column,
    Vee,
    Arc,
    Stairs,
    Snake,
    Shower,
    Moons,
    Wings,
    // With bursts.
    Ring,
    Cloud,
    Fuse,
    // With splitters.
    Twins,
    Family,
    // With spikes.
    Gate,
    Thicket,
    Vault,
};

/// One dot of a formation, by its centre in px.
struct Spot {
    int x = 0;
    int y = 0;
    int diameter = 0;
    Kind kind = Kind::Plain;
    int sway = 0;
    Millis swayLead = 0;
};

/// Dots that arrive together, laid out at the top of the field. Bursts lie ahead of the rest.
struct Formation {
    Shape shape = Shape::Row;
    std::vector<Spot> spots;
    int colour = 0;

    /// In px, without the bursts.
    int height() const;
    /// The presses that it takes, if a burst does a part of the work.
    int effort() const;
    /// Its dots as they start to swoop in from above the field, without ids.
    std::vector<WaveDot> launch(Millis time, int speed) const;
};

Formation makeFormation(Shape shape, const Difficulty& difficulty, Random& random);

} // namespace dotcade::falling
