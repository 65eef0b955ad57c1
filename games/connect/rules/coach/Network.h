#pragma once

#include "rules/coach/Position.h"

namespace dotcade::connect::coach {

/// These give the shape of the value network, which the trainer shares. docs/inside-the-games.md explains it.
inline constexpr int Width = 16;
inline constexpr int WindowHeight = 4;
inline constexpr int WindowLevels = Side - WindowHeight + 1;
inline constexpr int WindowPatterns = 1 << 2 * (WindowHeight + 1);
inline constexpr int SummaryPatterns = 8 * (CellCount + 1);
/// Mirror images share their rows, which leaves three of the five pairs of columns.
inline constexpr int PatternCount = SummaryPatterns + 3 * WindowLevels * WindowPatterns;

/// Stored weights are whole multiples of one over this.
inline constexpr int WeightScale = 512;
/// The network's output counts in so many points.
inline constexpr int PointsPerUnit = 20;
/// About what a move brings in good play. Values are measured from this rate, which keeps them near zero.
inline constexpr int UsualPoints = 18;

template <typename Row, typename Number>
struct Weights {
    std::array<Row, PatternCount> patterns;
    Row patternBias;
    std::array<Row, Width> hidden;
    Row hiddenBias;
    Row hiddenOutput;
    Row directOutput;
    Number outputBias;
};

/// These are the rows of `Weights::patterns` that describe one colour. The first is its summary.
using Patterns = std::array<int, 1 + (Side - 1) * WindowLevels>;

/// Sums each colour up by how many dots it has, whether they hold a loop, whether they would after another
/// colour's loop, and whether the refill lacks a colour.
inline std::array<int, ColourCount> summariesOf(const Position& position)
{
    std::array<int, ColourCount> summaries{};
    for (int colour = 0; colour < ColourCount; ++colour) {
        const Cells dots = position.colours[colour];
        summaries[colour] |= 8 * std::popcount(dots) | (position.barred != NoColour ? 1 : 0);
        if (loopsIn(dots) != 0) {
            summaries[colour] |= 4;
            const Position next = position.after({.cleared = dots});
            for (int other = 0; other < ColourCount; ++other) {
                summaries[other] |= loopsIn(next.colours[other]) != 0 ? 2 : 0;
            }
        }
    }
    return summaries;
}

inline Patterns patternsOf(const Position& position, int colour, int summary)
{
    const Cells dots = position.colours[colour];
    Patterns patterns;
    auto* next = patterns.data();
    *next++ = summary;

    // A set bit on top of each column's dots tells a gap from a dot of another colour.
    const Cells capped = dots | (position.occupied() + BottomRow);
    for (int level = 0; level < WindowLevels; ++level) {
        const Cells inside = capped >> level & BottomRow * ((1 << WindowHeight) - 1);
        const Cells above = capped >> (level + WindowHeight) & BottomRow * (0xFF >> (level + WindowHeight));
        const Cells isFull = (above + BottomRow * 0x7F) >> 7 & BottomRow;
        const Cells columns = inside | isFull << WindowHeight;
        const auto window = [&](int outer, int inner, int place) {
            const auto pattern =
                (columns >> 8 * outer & 0xFF) << (WindowHeight + 1) | (columns >> 8 * inner & 0xFF);
            *next++ = SummaryPatterns + (3 * level + place) * WindowPatterns + static_cast<int>(pattern);
        };
        window(0, 1, 0);
        window(1, 2, 1);
        window(2, 3, 2);
        window(4, 3, 1);
        window(5, 4, 0);
    }
    return patterns;
}

/// A value counts thousandths of a point.
using Value = int;

/// Estimates what the moves after the refill should be worth, above the usual. It uses whole numbers only, so
/// every processor gets the same result.
Value promiseOf(const Position& position);

} // namespace dotcade::connect::coach
