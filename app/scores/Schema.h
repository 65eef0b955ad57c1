#pragma once

namespace dotcade {

class Database;

/// The version that this program writes. docs/store.md describes the tables.
int schemaVersion();

/// Brings an empty or older store up to date, in one transaction. Throws StoreError, without writing, for a
/// newer store or for a database that is no store at all.
void migrate(Database& database);
/// Sets the connection up for commits that last, and migrates.
void prepareForWriting(Database& database);

/// The store's version. Throws StoreError if it is newer than this program's.
int knownVersion(Database& database);

/// `Tables` reads only the schema. `Quick` reads the whole file. `Full` also compares every index with its
/// table, and takes several times as long.
enum class Scrutiny { Tables, Quick, Full };
/// Throws StoreError unless it is a whole store of a known version.
void checkHealth(Database& database, Scrutiny scrutiny);

} // namespace dotcade
