#pragma once

#include "rules/puzzle/Puzzle.h"

#include <unordered_map>

namespace dotcade::connect::puzzle {

/// Nothing ever leaves its column sideways, so a position is one state for each column, and a column has few.
/// This lists them all, with what each says about the moves that are still needed.
class ColumnStates {
public:
    using State = std::array<std::uint16_t, Side>;

    /// So many moves are needed by a position that is lost.
    static constexpr int Never = 63;
    /// A key has no more bits than this.
    static constexpr int KeyBits = 58;

    explicit ColumnStates(const Puzzle& puzzle);

    State stateOf(const Position& position);
    std::array<Cells, ColourCount> coloursOf(const State& state) const;
    State after(const State& state, Cells cleared) const;
    /// No two states share a key.
    static std::uint64_t keyOf(const State& state);

    /// No solution is shorter than this. It is 0 only for a solved position.
    int leastMoves(const State& state) const;
    /// Finds the dots that must go, but can never meet a partner or be part of a loop.
    Cells strandedDots(const State& state) const;

private:
    /// These sets have a byte for each colour, and in it a bit for each column.
    struct Census {
        std::uint64_t once = 0;
        std::uint64_t twice = 0;
        /// Every way to the goal clears this colour in this column.
        std::uint64_t needed = 0;

        /// Has the lowest bit of each colour that could ever close a loop.
        std::uint64_t loopable() const;
        std::uint64_t stranded() const;
    };

    struct Column {
        std::array<Cells, ColourCount> colours{};
        Census census;
        /// So many moves must touch it, even if it could lose any dots of one colour at will.
        int leastMoves = Never;
        /// Gives the state that follows from clearing each set of its cells.
        std::array<std::uint16_t, 1 << Side> next{};
    };

    std::uint16_t explore(int column, const Position& part);
    Census censusOf(const State& state) const;

    Puzzle m_puzzle;
    /// The first of each stands for all that are lost.
    std::array<std::vector<Column>, Side> m_columns;
    std::array<std::unordered_map<Position, std::uint16_t, PositionHash>, Side> m_places;
};

} // namespace dotcade::connect::puzzle
