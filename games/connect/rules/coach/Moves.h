#pragma once

#include "rules/coach/Position.h"

namespace dotcade::connect::coach {

enum class Scope {
    All,
    /// No paths if there is a loop. A loop is nearly always best, so looking ahead is then far cheaper.
    LoopsFirst
};

/// Fills `moves` with those of a full position, each once: every loop, and every path in a group of dots that
/// holds no loop. Paths through a loop's own group are left out: there can be millions, and each spoils the
/// loop.
void findMoves(const Position& position, Scope scope, std::vector<Move>& moves);

Move moveOf(const Board& board, const Path& path);
/// The shortest way to draw a move that `findMoves` found.
Path pathOf(const Move& move);

} // namespace dotcade::connect::coach
