#pragma once

#include "core/Command.h"
#include "rules/Grid.h"

namespace dotcade::connect {

/// Cells in the order they were linked. A loop ends on a cell that it has visited before.
using Path = std::vector<Cell>;

bool isLoop(const Path& path);

/// A move: the first cell, then a Direction for each link. The path must be unbroken.
Command toCommand(const Path& path);

/// The player asks the coach. It uses no move, and marks the round as assisted.
Command hintCommand();

/// Empty if the command is not a move or leaves the grid.
std::optional<Path> toPath(const Command& command);

} // namespace dotcade::connect
