#include "rules/puzzle/PuzzleRules.h"

#include <numeric>

namespace dotcade::connect::puzzle {
namespace {

// They follow the verbs of Path.cpp.
constexpr int UndoVerb = 2;
constexpr int RestartVerb = 3;

/// From the bottom up.
std::vector<Cell> cellsIn(int column, Cells cells)
{
    std::vector<Cell> found;
    for (int row = Side - 1; row >= 0; --row) {
        if ((cells & coach::bitOf(cellAt(row, column))) != 0) {
            found.push_back(cellAt(row, column));
        }
    }
    return found;
}

} // namespace

Command undoCommand()
{
    return {.verb = UndoVerb};
}

Command restartCommand()
{
    return {.verb = RestartVerb};
}

PuzzleRules::PuzzleRules(const Puzzle& puzzle) : m_puzzle(puzzle), m_history{{puzzle.start}}
{
    std::iota(m_history.front().ids.begin(), m_history.front().ids.end(), 0);
}

Grid<Dot> PuzzleRules::dots() const
{
    const Board board = boardOf(position());
    Grid<Dot> dots;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        dots[cell] = {.id = m_history.back().ids[cell], .colour = board[cell]};
    }
    return dots;
}

std::vector<Position> PuzzleRules::line() const
{
    std::vector<Position> positions(moves() + 1);
    std::ranges::transform(m_history.end() - moves() - 1, m_history.end(), positions.begin(),
                           &State::position);
    return positions;
}

Outcome PuzzleRules::outcome() const
{
    return {.score = isDecided() ? std::optional(moves()) : std::nullopt, .assisted = m_assisted};
}

std::vector<std::int64_t> PuzzleRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now()};
    for (const State& state : m_history) {
        numbers.insert(numbers.end(), state.position.colours.begin(), state.position.colours.end());
        numbers.insert(numbers.end(), {static_cast<std::int64_t>(state.position.anchors),
                                       static_cast<std::int64_t>(state.position.ice), state.moves});
    }
    return numbers;
}

bool PuzzleRules::accept(const Command& command)
{
    if (command == hintCommand()) {
        m_assisted = true;
        m_events.push(Hinted{});
        return true;
    }
    if (command == undoCommand() && canUndo()) {
        m_history.pop_back();
        m_events.push(Rewound{});
        return true;
    }
    if (command == restartCommand() && moves() > 0) {
        m_history.push_back(m_history.front());
        m_events.push(Rewound{});
        return true;
    }
    const Board board = boardOf(position());
    const std::optional<Path> path = toPath(command);
    if (!path || !board.isMove(*path)) {
        return false;
    }
    play(*path, board.clearingOf(*path));
    return true;
}

void PuzzleRules::play(const Path& path, const Clearing& clearing)
{
    const State before = m_history.back();
    const Cells cleared = coach::bitsOf(clearing.cells);
    State after{m_puzzle.after(before.position, cleared), before.moves + 1};
    Stepped step{.move = {.path = path, .clearing = clearing},
                 .ice = coach::setOf(after.position.ice),
                 .brokenIce = coach::setOf(before.position.ice & cleared)};
    for (int column = 0; column < Side; ++column) {
        // Things keep their order, and only the lowest can have left.
        const std::vector<Cell> from = cellsIn(column, before.position.things() & ~cleared);
        const std::vector<Cell> to = cellsIn(column, after.position.things());
        const auto left = std::ssize(from) - std::ssize(to);
        step.leftAnchors.insert(step.leftAnchors.end(), from.begin(), from.begin() + left);
        for (int index = 0; index < std::ssize(to); ++index) {
            after.ids[to[index]] = before.ids[from[left + index]];
        }
    }
    m_history.push_back(after);
    step.move.dots = dots();
    m_events.push(std::move(step));
}

} // namespace dotcade::connect::puzzle
