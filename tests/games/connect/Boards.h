#pragma once

#include "rules/ConnectRules.h"

#include <string_view>

namespace dotcade::connect {

inline constexpr Colour Red = 0;
inline constexpr Colour Blue = 1;

/// From 36 initials of colours, row by row.
inline Board boardOf(std::string_view letters)
{
    Grid<Colour> colours{};
    for (Cell cell = 0; cell < CellCount; ++cell) {
        colours[cell] = static_cast<Colour>(std::string_view("RBGYP").find(letters.at(cell)));
    }
    return Board(colours);
}

/// Four reds along the top, a blue square with a tail and two strays, and a green ring around a yellow.
inline Board sampleBoard()
{
    return boardOf("RRRRYB"
                   "BBBPRY"
                   "YBBYPR"
                   "PRYGGG"
                   "RYPGYG"
                   "BPRGGG");
}

inline const Path BlueSquare{7, 8, 14, 13, 7};
inline const Path GreenRing{21, 22, 23, 29, 35, 34, 33, 27, 21};

/// Its only move is the pair at the top left.
inline Board nearlyStuckBoard()
{
    return boardOf("RRGYPB"
                   "GYPBRG"
                   "PBRGYP"
                   "RGYPBR"
                   "YPBRGY"
                   "BRGYPB");
}

/// A seed whose refill leaves that board without a move.
inline Seed stuckSeed()
{
    for (Seed seed = 0;; ++seed) {
        Board board = nearlyStuckBoard();
        Random random(seed);
        board.clear(board.clearingOf({0, 1}), random);
        if (!board.hasMove()) {
            return seed;
        }
    }
}

} // namespace dotcade::connect
