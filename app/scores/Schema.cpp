#include "scores/Schema.h"

#include "scores/Database.h"

#include <QCoreApplication>

namespace dotcade {
namespace {

/// Entry n takes a store from version n to n + 1. A released entry never changes: add another.
const QList<QStringList>& migrations()
{
    static const QList<QStringList> steps = {{
        "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE)",
        "INSERT INTO players (name) VALUES ('Player')",
        R"(CREATE TABLE rounds (
               id INTEGER PRIMARY KEY,
               uid TEXT NOT NULL UNIQUE,
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               epoch INTEGER NOT NULL,
               score INTEGER NOT NULL,
               ranked INTEGER NOT NULL,
               assisted INTEGER NOT NULL,
               device TEXT NOT NULL,
               challenge TEXT NOT NULL,
               played_at INTEGER NOT NULL,
               elapsed INTEGER NOT NULL,
               record BLOB))",
        "CREATE INDEX rounds_by_score ON rounds (game, mode, epoch, challenge, ranked, score, played_at, "
        "player)",
        "CREATE INDEX rounds_by_time ON rounds (game, mode, player, played_at)",
        "CREATE INDEX rounds_by_challenge ON rounds (challenge, player) WHERE challenge <> ''",
        R"(CREATE TABLE kept_rounds (
               uid TEXT PRIMARY KEY,
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               ranked INTEGER NOT NULL,
               challenge TEXT NOT NULL,
               kept_at INTEGER NOT NULL,
               record BLOB NOT NULL))",
        R"(CREATE TABLE challenge_attempts (
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               challenge TEXT NOT NULL,
               game TEXT NOT NULL,
               PRIMARY KEY (player, challenge, game)))",
    }};
    return steps;
}

int storedVersion(Database& database)
{
    return database.value("PRAGMA user_version").toInt();
}

} // namespace

int schemaVersion()
{
    return static_cast<int>(migrations().size());
}

void migrate(Database& database)
{
    const int found = storedVersion(database);
    if (found > schemaVersion()) {
        throw StoreError(
            StoreError::Kind::Newer,
            QCoreApplication::translate(
                "Database", "a newer version of Dotcade wrote the file, so it is left untouched"));
    }
    if (found == schemaVersion()) {
        return;
    }
    database.transact([&] {
        // Read again under the lock: another instance may have migrated meanwhile.
        const int version = storedVersion(database);
        if (version < 0 ||
            (version == 0 && database.value("SELECT count(*) FROM sqlite_master").toInt() > 0)) {
            throw StoreError(StoreError::Kind::Damaged,
                             QCoreApplication::translate("Database", "the file is damaged"));
        }
        for (int step = version; step < schemaVersion(); ++step) {
            for (const QString& statement : migrations()[step]) {
                database.run(statement);
            }
            database.run(QString("PRAGMA user_version = %1").arg(step + 1));
        }
    });
}

} // namespace dotcade
