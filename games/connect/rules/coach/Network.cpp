#include "rules/coach/Network.h"

#include <algorithm>

namespace dotcade::connect::coach {
namespace {

using Row = std::array<std::int16_t, Width>;
using Stored = Weights<Row, std::int16_t>;

const Stored& weights()
{
    // The build makes this list from trainer/weights.bin.
    static constexpr std::array<std::uint16_t, sizeof(Stored) / 2> Words = {
#include "coach_weights.inc"
    };
    static const auto stored = std::bit_cast<Stored>(Words);
    return stored;
}

void add(Row& sum, const Row& row)
{
    for (int lane = 0; lane < Width; ++lane) {
        sum[lane] = static_cast<std::int16_t>(sum[lane] + row[lane]);
    }
}

Row rectified(Row row)
{
    for (std::int16_t& lane : row) {
        lane = std::max<std::int16_t>(lane, 0);
    }
    return row;
}

int dot(const Row& left, const Row& right)
{
    int sum = 0;
    for (int lane = 0; lane < Width; ++lane) {
        sum += left[lane] * right[lane];
    }
    return sum;
}

} // namespace

Value promiseOf(const Position& position)
{
    const Stored& net = weights();
    const std::array summaries = summariesOf(position);
    Row board{};
    for (int colour = 0; colour < ColourCount; ++colour) {
        if (colour != position.barred) {
            Row sum = net.patternBias;
            for (const int pattern : patternsOf(position, colour, summaries[colour])) {
                add(sum, net.patterns[pattern]);
            }
            add(board, rectified(sum));
        }
    }
    Row hidden = net.hiddenBias;
    for (int unit = 0; unit < Width; ++unit) {
        hidden[unit] = static_cast<std::int16_t>(hidden[unit] + dot(board, net.hidden[unit]) / WeightScale);
    }
    const std::int64_t output = dot(rectified(hidden), net.hiddenOutput) + dot(board, net.directOutput) +
                                net.outputBias * WeightScale;
    return static_cast<Value>(output * PointsPerUnit * 1000 / (WeightScale * WeightScale));
}

} // namespace dotcade::connect::coach
