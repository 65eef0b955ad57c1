#include "rules/puzzle/BreadthSearch.h"

namespace dotcade::connect::puzzle {
namespace {

constexpr std::size_t PositionsPerPause = 1024;

} // namespace

Job<std::optional<int>> BreadthSearch::par()
{
    remember({m_puzzle.start});
    std::size_t tried = 0;
    std::size_t visited = 0;
    while (visited < m_nodes.size()) {
        const Node from = m_nodes[visited++];
        const std::vector<Cells> moves = co_await m_finder.movesOf(from.position);
        for (const Cells move : moves) {
            if (m_finder.isSpent() || m_nodes.size() >= MostPositions) {
                co_return std::nullopt;
            }
            const Position next = m_puzzle.after(from.position, move);
            if (m_puzzle.isSolved(next)) {
                co_return from.moves + 1;
            }
            if (!m_puzzle.plainLoss(next)) {
                remember({next, from.moves + 1});
            }
            if (2 * m_nodes.size() > m_slots.size()) {
                m_slots = co_await moreSlots();
            }
            if (++tried % PositionsPerPause == 0) {
                co_await Pause();
            }
        }
    }
    co_return m_finder.isSpent() ? std::nullopt : std::optional(0);
}

void BreadthSearch::remember(const Node& node)
{
    if (std::uint32_t& slot = slotOf(node.position, m_slots); slot == 0) {
        m_nodes.push_back(node);
        slot = static_cast<std::uint32_t>(m_nodes.size());
    }
}

Job<BreadthSearch::Slots> BreadthSearch::moreSlots() const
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

std::uint32_t& BreadthSearch::slotOf(const Position& position, Slots& slots) const
{
    for (std::size_t place = PositionHash()(position);; ++place) {
        std::uint32_t& slot = slots[place & (slots.size() - 1)];
        if (slot == 0 || m_nodes[slot - 1].position == position) {
            return slot;
        }
    }
}

} // namespace dotcade::connect::puzzle
