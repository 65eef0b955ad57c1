#pragma once

#include <functional>

namespace dotcade {

class Database;

/// Runs `work`. False if damage stopped it; any other StoreError passes through.
bool survivesDamage(const std::function<void()>& work);

/// Copies the players that can still be read.
void salvagePlayers(Database& from, Database& to);
/// Copies the rounds, kept rounds and challenge attempts that can still be read and that `to` lacks.
/// Returns the number of finished rounds among them.
int salvageRounds(Database& from, Database& to);

} // namespace dotcade
