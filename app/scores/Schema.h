#pragma once

namespace dotcade {

class Database;

/// The version that this program writes. docs/formats.md describes the tables.
int schemaVersion();

/// Brings an empty or older store up to date, in one transaction. Throws StoreError, without writing, for a
/// newer store or for a database that is no store at all.
void migrate(Database& database);

} // namespace dotcade
