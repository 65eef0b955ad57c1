#include "rules/ConnectRules.h"

#include <algorithm>

namespace dotcade::connect {

ConnectRules::ConnectRules(Limits limits, Seed seed) : ConnectRules(limits, seed, Board())
{
    m_board = Board::deal(m_random);
}

ConnectRules::ConnectRules(Limits limits, Seed seed, const Board& board)
    : Rules(limits.time), m_moveLimit(limits.moves), m_random(seed), m_board(board)
{
    std::ranges::generate(m_ids, [this] { return m_nextId++; });
}

Grid<Dot> ConnectRules::dots() const
{
    Grid<Dot> dots;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        dots[cell] = {.id = m_ids[cell], .colour = m_board[cell]};
    }
    return dots;
}

std::optional<int> ConnectRules::movesLeft() const
{
    return m_moveLimit ? std::optional(*m_moveLimit - moves()) : std::nullopt;
}

Outcome ConnectRules::outcome() const
{
    return {.score = m_decisions.empty() ? std::nullopt : std::optional(m_score),
            .figures = {{"dotsCleared", m_dotsCleared},
                        {"loops", m_loops},
                        {"moves", moves()},
                        {"reshuffles", m_reshuffles}},
            .assisted = m_assisted};
}

std::vector<std::int64_t> ConnectRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now(),   m_random.state(), m_nextId, moves(),
                                      m_score, m_dotsCleared,    m_loops,  m_reshuffles};
    for (const Dot& dot : dots()) {
        numbers.push_back(dot.id);
        numbers.push_back(dot.colour);
    }
    return numbers;
}

bool ConnectRules::accept(const Command& command)
{
    if (command == hintCommand()) {
        m_assisted = true;
        m_events.push(Hinted{});
        return true;
    }
    std::optional<Path> path = toPath(command);
    if (!path || !m_board.isMove(*path)) {
        return false;
    }
    const Clearing clearing = m_board.clearingOf(*path);
    m_decisions.push_back({m_board, movesLeft(), *path});
    clear(clearing);
    const bool isStuck = !isOver() && !m_board.hasMove();
    if (isStuck) {
        reshuffle();
    }
    m_events.push(
        Moved{.path = std::move(*path), .clearing = clearing, .reshuffled = isStuck, .dots = dots()});
    return true;
}

void ConnectRules::clear(const Clearing& clearing)
{
    m_board.clear(clearing, m_random);
    collapse(m_ids, clearing.cells, [this] { return m_nextId++; });
    m_score += clearing.points();
    m_dotsCleared += clearing.dots();
    m_loops += clearing.byLoop ? 1 : 0;
}

void ConnectRules::reshuffle()
{
    const Grid<int> before = m_ids;
    const Grid<Cell> origins = m_board.reshuffle(m_random);
    std::ranges::transform(origins, m_ids.begin(), [&](Cell origin) { return before[origin]; });
    ++m_reshuffles;
}

} // namespace dotcade::connect
