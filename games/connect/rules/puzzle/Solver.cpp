#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {

Solution Solver::solve(std::span<const Position> line)
{
    for (int takeBack = 0; takeBack < std::ssize(line); ++takeBack) {
        if (Solution found = solveFrom(line[line.size() - 1 - takeBack]);
            found.verdict != Solution::Impossible) {
            found.takeBack = takeBack;
            return found;
        }
    }
    return {};
}

Solution Solver::solveFrom(const Position& position)
{
    if (m_puzzle.isSolved(position)) {
        return {Solution::Solved};
    }
    const std::size_t root = m_nodes.size();
    remember({position});
    for (std::size_t current = root; current < m_nodes.size(); ++current) {
        const Position from = m_nodes[current].position;
        for (const Cells move : m_finder.movesOf(from)) {
            if (m_finder.isSpent() || m_nodes.size() >= MostPositions) {
                return {Solution::GaveUp};
            }
            const Position next = m_puzzle.after(from, move);
            if (m_puzzle.isSolved(next)) {
                Solution found{Solution::Solved, {move}};
                for (std::size_t node = current; node != root; node = m_nodes[node].parent) {
                    found.moves.insert(found.moves.begin(), m_nodes[node].move);
                }
                return found;
            }
            if (!m_puzzle.plainLoss(next)) {
                remember({next, move, current});
            }
        }
    }
    return {m_finder.isSpent() ? Solution::GaveUp : Solution::Impossible};
}

void Solver::remember(const Node& node)
{
    if (std::uint32_t& slot = slotOf(node.position); slot == 0) {
        m_nodes.push_back(node);
        slot = static_cast<std::uint32_t>(m_nodes.size());
    }
    if (2 * m_nodes.size() > m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), 0);
        for (std::uint32_t index = 0; index < m_nodes.size(); ++index) {
            slotOf(m_nodes[index].position) = index + 1;
        }
    }
}

std::uint32_t& Solver::slotOf(const Position& position)
{
    for (std::size_t place = hashOf(position);; ++place) {
        std::uint32_t& slot = m_slots[place & (m_slots.size() - 1)];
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
