#include "rules/puzzle/ColumnStates.h"

namespace dotcade::connect::puzzle {
namespace {

constexpr std::uint64_t EachColour = 0x0101010101;
constexpr Cells OneColumn = 0x3F;
/// A column with n things left is lost unless its ice lies in the lowest n cells. That leaves 3^6 states.
constexpr std::uint64_t MostStates = 729 + 1;

/// Has the lowest bit of each colour that has any bit.
std::uint64_t coloursIn(std::uint64_t set)
{
    return (set + EachColour * 0x7F) >> 7 & EachColour;
}

} // namespace

/// A loop has at least two dots in each of two neighbouring columns.
std::uint64_t ColumnStates::Census::loopable() const
{
    return coloursIn(twice & twice >> 1);
}

std::uint64_t ColumnStates::Census::stranded() const
{
    return needed & ~(twice | once << 1 | once >> 1 | loopable() * 0xFF);
}

ColumnStates::ColumnStates(const Puzzle& puzzle) : m_puzzle(puzzle)
{
    m_columns.fill({Column()});
}

ColumnStates::State ColumnStates::stateOf(const Position& position)
{
    State state;
    for (int column = 0; column < Side; ++column) {
        const Cells cells = OneColumn << 8 * column;
        Position part{position.colours, position.anchors & cells, position.ice & cells};
        for (Cells& colour : part.colours) {
            colour &= cells;
        }
        state[column] = explore(column, part);
    }
    return state;
}

std::array<Cells, ColourCount> ColumnStates::coloursOf(const State& state) const
{
    std::array<Cells, ColourCount> colours{};
    for (int column = 0; column < Side; ++column) {
        std::ranges::transform(colours, m_columns[column][state[column]].colours, colours.begin(),
                               std::bit_or());
    }
    return colours;
}

ColumnStates::State ColumnStates::after(const State& state, Cells cleared) const
{
    State next;
    for (int column = 0; column < Side; ++column) {
        next[column] = m_columns[column][state[column]].next[cleared >> 8 * column & OneColumn];
    }
    return next;
}

std::uint64_t ColumnStates::keyOf(const State& state)
{
    std::uint64_t key = 0;
    for (const std::uint16_t place : state) {
        key = key * MostStates + place;
    }
    return key;
}

int ColumnStates::leastMoves(const State& state) const
{
    const Census census = censusOf(state);
    if (census.stranded() != 0) {
        return Never;
    }
    // A path stays within one run of columns that have its colour. The sum carries a bit out of each run that
    // holds a needed dot.
    const std::uint64_t runs = (census.once + census.needed) & ~census.once;
    const std::uint64_t loopable = census.loopable();
    int least = std::popcount((runs & ~(loopable * 0xFF)) | (coloursIn(runs) & loopable));
    for (int column = 0; column < Side; ++column) {
        least = std::max(least, m_columns[column][state[column]].leastMoves);
    }
    return least;
}

Cells ColumnStates::strandedDots(const State& state) const
{
    if (std::ranges::count(state, 0) > 0) {
        return 0; // A lost column does not say which dots it holds.
    }
    Cells dots = 0;
    for (std::uint64_t left = censusOf(state).stranded(); left != 0; left &= left - 1) {
        const int column = std::countr_zero(left) % 8;
        dots |= m_columns[column][state[column]].colours[std::countr_zero(left) / 8];
    }
    return dots;
}

std::uint16_t ColumnStates::explore(int column, const Position& part)
{
    if (const auto known = m_places[column].find(part); known != m_places[column].end()) {
        return known->second;
    }
    const bool isSolved = m_puzzle.isSolved(part);
    Column found{.colours = part.colours,
                 .census = {.needed = isSolved ? 0 : ~std::uint64_t{0}},
                 .leastMoves = isSolved ? 0 : Never};
    for (int colour = 0; colour < ColourCount; ++colour) {
        const Cells dots = part.colours[colour];
        const std::uint64_t bit = std::uint64_t{1} << (8 * colour + column);
        found.census.once |= dots != 0 ? bit : 0;
        found.census.twice |= dots != coach::lowestOf(dots) ? bit : 0;
        for (Cells cleared = dots; cleared != 0; cleared = (cleared - 1) & dots) {
            const std::uint16_t place = explore(column, m_puzzle.after(part, cleared));
            found.next[cleared >> 8 * column] = place;
            if (const Column& next = m_columns[column][place]; place != 0) {
                found.leastMoves = std::min(found.leastMoves, next.leastMoves + 1);
                found.census.needed &= next.census.needed | bit;
            }
        }
    }
    if (found.leastMoves < Never) {
        found.next[0] = static_cast<std::uint16_t>(m_columns[column].size());
        m_columns[column].push_back(found);
    }
    return m_places[column][part] = found.next[0];
}

ColumnStates::Census ColumnStates::censusOf(const State& state) const
{
    Census all;
    for (int column = 0; column < Side; ++column) {
        const Census& one = m_columns[column][state[column]].census;
        all = {all.once | one.once, all.twice | one.twice, all.needed | one.needed};
    }
    return all;
}

} // namespace dotcade::connect::puzzle
