#pragma once

#include "Arguments.h"
#include "ScoreStore.h"

/// The subcommands. Each prints its result, or throws Failure.
namespace dotcade::cli {

/// Runs the one that the arguments name.
void runCommand(const Arguments& arguments);

void list(const Arguments& arguments, const GameCatalog& catalog);
void levels(const Arguments& arguments, const GameCatalog& catalog);
void scores(const Arguments& arguments, const GameCatalog& catalog);
void simulate(const Arguments& arguments, const GameCatalog& catalog);
void exportData(const Arguments& arguments, const GameCatalog& catalog);
void importData(const Arguments& arguments, const GameCatalog& catalog);
void verify(const Arguments& arguments, const GameCatalog& catalog);
void solve(const Arguments& arguments, const GameCatalog& catalog);
void trials(const Arguments& arguments, const GameCatalog& catalog);

/// Reads a file, or standard input for a hyphen.
QByteArray readOperand(const QString& path, qint64 mostMegabytes);
/// Runs `work` on the store that the arguments point to.
void useStore(const Arguments& arguments, const std::function<void(ScoreStore&)>& work);

} // namespace dotcade::cli
