#include "Learner.h"

#include <algorithm>
#include <cmath>

namespace dotcade::connect::coach {
namespace {

/// A window's row is used rarely, and the layers above it at every step.
constexpr float WindowRate = 0.05f;
constexpr float SummaryRate = 0.005f;
constexpr float LayerRate = 0.0003f;

void randomize(Lanes& row, Random& random, float range)
{
    for (int lane = 0; lane < Width; ++lane) {
        row.set(lane, range * static_cast<float>(random.between(-1000, 1000)) / 1000);
    }
}

} // namespace

Learner::Learner(Random& random)
{
    for (int pattern = 0; pattern < SummaryPatterns; ++pattern) {
        randomize(m_net->patterns[pattern], random, 0.1f);
    }
    for (Lanes& row : m_net->hidden) {
        randomize(row, random, 0.3f);
    }
    randomize(m_net->patternBias, random, 0.1f);
    randomize(m_net->hiddenOutput, random, 0.3f);
    randomize(m_net->directOutput, random, 0.2f);
}

Learner::Pass Learner::forward(const Position& position) const
{
    const std::array summaries = summariesOf(position);
    Pass pass;
    Lanes board;
    for (int colour = 0; colour < ColourCount; ++colour) {
        if (colour != position.barred) {
            pass.patterns[colour] = patternsOf(position, colour, summaries[colour]);
            Lanes sum = m_net->patternBias;
            for (const int pattern : pass.patterns[colour]) {
                sum.add(m_net->patterns[pattern]);
            }
            pass.colours[colour] = sum.gatedBy(sum);
            board.add(pass.colours[colour]);
        }
    }
    pass.board = board;
    Lanes hidden = m_net->hiddenBias;
    for (int input = 0; input < Width; ++input) {
        hidden.add(m_net->hidden[input], board[input]);
    }
    pass.hidden = hidden.gatedBy(hidden);
    pass.output =
        m_net->outputBias + pass.hidden.dot(m_net->hiddenOutput) + pass.board.dot(m_net->directOutput);
    return pass;
}

void Learner::learn(const Position& position, float target, float pace)
{
    auto& net = *m_net;
    const Pass pass = forward(position);
    const float step = pace * std::clamp(target - pass.output, -2.0f, 2.0f);

    const Lanes hiddenSlope = net.hiddenOutput.gatedBy(pass.hidden);
    Lanes boardSlope = net.directOutput;
    for (int input = 0; input < Width; ++input) {
        boardSlope.set(input, boardSlope[input] + hiddenSlope.dot(net.hidden[input]));
        net.hidden[input].add(hiddenSlope, step * LayerRate * pass.board[input]);
    }
    net.hiddenBias.add(hiddenSlope, step * LayerRate);
    net.hiddenOutput.add(pass.hidden, step * LayerRate);
    net.directOutput.add(pass.board, step * LayerRate);
    net.outputBias += step * LayerRate;

    for (int colour = 0; colour < ColourCount; ++colour) {
        if (colour != position.barred) {
            const Lanes slope = boardSlope.gatedBy(pass.colours[colour]);
            net.patternBias.add(slope, step * LayerRate);
            for (const int pattern : pass.patterns[colour]) {
                net.patterns[pattern].add(slope,
                                          step * (pattern < SummaryPatterns ? SummaryRate : WindowRate));
            }
        }
    }
}

std::vector<char> Learner::bytes() const
{
    std::vector<char> bytes;
    const auto putWeight = [&](float weight) {
        const long word = std::lround(weight * WeightScale);
        bytes.push_back(static_cast<char>(word & 0xFF));
        bytes.push_back(static_cast<char>(word >> 8 & 0xFF));
    };
    const auto putRow = [&](const Lanes& row) {
        for (int lane = 0; lane < Width; ++lane) {
            putWeight(row[lane]);
        }
    };

    std::ranges::for_each(m_net->patterns, putRow);
    putRow(m_net->patternBias);
    for (int unit = 0; unit < Width; ++unit) {
        for (const Lanes& input : m_net->hidden) {
            putWeight(input[unit]);
        }
    }
    for (const Lanes& row : {m_net->hiddenBias, m_net->hiddenOutput, m_net->directOutput}) {
        putRow(row);
    }
    putWeight(m_net->outputBias);
    return bytes;
}

} // namespace dotcade::connect::coach
