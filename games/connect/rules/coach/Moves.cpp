#include "rules/coach/Moves.h"

namespace dotcade::connect::coach {
namespace {

/// Without a loop, two cells have at most one path between them. It is added from its lower end only.
void addPaths(Cells free, Cells start, Cells path, Cells end, std::vector<Move>& moves)
{
    for (Cells onward = neighboursOf(end) & free & ~path; onward != 0; onward &= onward - 1) {
        const Cells next = lowestOf(onward);
        if (next > start) {
            moves.push_back({.cleared = path | next});
        }
        addPaths(free, start, path | next, next, moves);
    }
}

/// Extends the path by exactly so many links through `cells`, the last of them back to its start.
bool closeLoop(Path& path, Cells cells, int links)
{
    const Cells around = neighboursOf(bitOf(path.back()));
    if (links == 1) {
        path.push_back(path.front());
        if ((around & bitOf(path.front())) != 0) {
            return true;
        }
        path.pop_back();
        return false;
    }
    for (Cells onward = around & cells; onward != 0; onward &= onward - 1) {
        path.push_back(cellOf(lowestOf(onward)));
        if (closeLoop(path, cells ^ lowestOf(onward), links - 1)) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

Path shortestLoop(Cells cells)
{
    for (int links = 4; links <= CellCount; links += 2) {
        for (Cells starts = cells; starts != 0; starts &= starts - 1) {
            Path path{cellOf(lowestOf(starts))};
            if (closeLoop(path, cells ^ lowestOf(starts), links)) {
                return path;
            }
        }
    }
    return {};
}

} // namespace

void findMoves(const Position& position, Scope scope, std::vector<Move>& moves)
{
    moves.clear();
    std::array<Cells, ColourCount> loops{};
    for (int colour = 0; colour < ColourCount; ++colour) {
        loops[colour] = loopsIn(position.colours[colour]);
        if (loops[colour] != 0) {
            moves.push_back({.cleared = position.colours[colour], .loopColour = colour});
        }
    }
    if (scope == Scope::LoopsFirst && !moves.empty()) {
        return;
    }
    for (int colour = 0; colour < ColourCount; ++colour) {
        const Cells free = position.colours[colour] & ~groupsAround(loops[colour], position.colours[colour]);
        for (Cells starts = free & neighboursOf(free); starts != 0; starts &= starts - 1) {
            const Cells start = lowestOf(starts);
            addPaths(free, start, start, start, moves);
        }
    }
}

Move moveOf(const Board& board, const Path& path)
{
    const Clearing clearing = board.clearingOf(path);
    return {.cleared = bitsOf(clearing.cells),
            .loopColour = clearing.byLoop ? int{clearing.colour} : NoColour};
}

Path pathOf(const Move& move)
{
    if (move.isLoop()) {
        return shortestLoop(loopsIn(move.cleared));
    }
    Cells ends = move.cleared;
    while (std::popcount(neighboursOf(lowestOf(ends)) & move.cleared) != 1) {
        ends &= ends - 1;
    }
    Path path;
    Cells left = move.cleared;
    for (Cells next = lowestOf(ends); next != 0; next = neighboursOf(next) & left) {
        path.push_back(cellOf(next));
        left ^= next;
    }
    return path;
}

} // namespace dotcade::connect::coach
