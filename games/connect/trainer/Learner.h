#pragma once

#include "Lanes.h"

#include <memory>

namespace dotcade::connect::coach {

/// The value network in floating point, with what it takes to train it.
class Learner {
public:
    explicit Learner(Random& random);

    /// As `promiseOf`, in units of `PointsPerUnit`.
    float value(const Position& position) const { return forward(position).output; }
    /// One step of gradient descent toward `target`. `pace` scales the step, from 1 down to 0.
    void learn(const Position& position, float target, float pace);

    /// As weights.bin holds them: in the order of `Weights`, 16 bits each, the low byte first.
    std::vector<char> bytes() const;

private:
    struct Pass {
        std::array<Patterns, ColourCount> patterns;
        std::array<Lanes, ColourCount> colours{};
        Lanes board{};
        Lanes hidden{};
        float output = 0;
    };

    Pass forward(const Position& position) const;

    /// Its hidden layer is kept by input, not by unit: sums then run across lanes, in a fixed order.
    std::unique_ptr<Weights<Lanes, float>> m_net = std::make_unique<Weights<Lanes, float>>();
};

} // namespace dotcade::connect::coach
