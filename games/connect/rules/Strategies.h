#pragma once

#include "rules/Board.h"

namespace dotcade::connect {

/// One path for each different thing that a move can clear. It tries every path, which is quick unless one
/// colour covers a large block.
std::vector<Path> distinctMoves(const Board& board);

/// The most that one move can score on this board.
int mostPoints(const Board& board);

/// Chooses a move on a board that has one.
using Strategy = Path (*)(const Board& board, std::optional<int> movesLeft, Random& random);

/// The coach's choice, which needs no chance.
Path coachMove(const Board& board, std::optional<int> movesLeft, Random& random);

/// The loop that clears most, or else the longest path. Chance settles ties.
Path greedyMove(const Board& board, std::optional<int> movesLeft, Random& random);

/// One of the distinct moves, each as likely as the next.
Path randomMove(const Board& board, std::optional<int> movesLeft, Random& random);

} // namespace dotcade::connect
