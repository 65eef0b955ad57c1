#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {
namespace {

constexpr std::size_t PositionsPerPause = 1024;

} // namespace

Job<Solution> Solver::solve(std::span<const Position> line)
{
    Solution found;
    for (int takeBack = 0; takeBack < std::ssize(line); ++takeBack) {
        found = co_await solveFrom(line[line.size() - 1 - takeBack]);
        if (found.verdict != Solution::Impossible) {
            found.takeBack = takeBack;
            break;
        }
    }
    // Freeing all of them at once can take 10 ms.
    while (m_nodes.size() > PositionsPerPause) {
        m_nodes.resize(m_nodes.size() - PositionsPerPause);
        co_await Pause();
    }
    co_return found;
}

Job<Solution> Solver::solveFrom(Position position)
{
    if (m_puzzle.isSolved(position)) {
        co_return Solution{Solution::Solved};
    }
    const std::size_t root = m_nodes.size();
    remember({position});
    std::size_t tried = 0;
    for (std::size_t current = root; current < m_nodes.size(); ++current) {
        const Position from = m_nodes[current].position;
        const std::vector<Cells> moves = co_await m_finder.movesOf(from);
        for (const Cells move : moves) {
            if (m_finder.isSpent() || m_nodes.size() >= MostPositions) {
                co_return Solution{Solution::GaveUp};
            }
            const Position next = m_puzzle.after(from, move);
            if (m_puzzle.isSolved(next)) {
                Solution found{Solution::Solved, movesBetween(root, current)};
                found.moves.push_back(move);
                co_return found;
            }
            if (!m_puzzle.plainLoss(next)) {
                remember({next, move, current});
            }
            if (2 * m_nodes.size() > m_slots.size()) {
                m_slots = co_await moreSlots();
            }
            if (++tried % PositionsPerPause == 0) {
                co_await Pause();
            }
        }
    }
    co_return Solution{m_finder.isSpent() ? Solution::GaveUp : Solution::Impossible};
}

std::vector<Cells> Solver::movesBetween(std::size_t root, std::size_t node) const
{
    std::vector<Cells> moves;
    for (; node != root; node = m_nodes[node].parent) {
        moves.insert(moves.begin(), m_nodes[node].move);
    }
    return moves;
}

void Solver::remember(const Node& node)
{
    if (std::uint32_t& slot = slotOf(node.position, m_slots); slot == 0) {
        m_nodes.push_back(node);
        slot = static_cast<std::uint32_t>(m_nodes.size());
    }
}

Job<Solver::Slots> Solver::moreSlots() const
{
    Slots slots(4 * m_slots.size());
    std::uint32_t place = 0;
    for (const Node& node : m_nodes) {
        slotOf(node.position, slots) = ++place;
        if (place % PositionsPerPause == 0) {
            co_await Pause();
        }
    }
    co_return slots;
}

std::uint32_t& Solver::slotOf(const Position& position, Slots& slots) const
{
    for (std::size_t place = hashOf(position);; ++place) {
        std::uint32_t& slot = slots[place & (slots.size() - 1)];
        if (slot == 0 || m_nodes[slot - 1].position == position) {
            return slot;
        }
    }
}

std::size_t hashOf(const Position& position)
{
    std::uint64_t hash = position.anchors ^ position.ice << 16;
    for (const Cells colour : position.colours) {
        hash = (std::rotl(hash, 29) ^ colour) * 0x9E3779B97F4A7C15;
    }
    return static_cast<std::size_t>(hash >> 32);
}

} // namespace dotcade::connect::puzzle
