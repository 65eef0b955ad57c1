#include "Schema.h"

#include "Database.h"

#include <QCoreApplication>
#include <QSet>

namespace dotcade {
namespace {

/// Entry n takes a store from version n to n + 1. A released entry never changes: add another.
const QList<QStringList>& migrations()
{
    // clang-format off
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
        R"(CREATE INDEX rounds_by_score ON rounds (
               game, mode, epoch, challenge, ranked, score, played_at, player))",
        "CREATE INDEX rounds_by_time ON rounds (game, mode, player, played_at)",
        R"(CREATE INDEX rounds_by_device ON rounds (
               game, mode, player, epoch, challenge, ranked, device, played_at, score, elapsed))",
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
    }, {
        // A mode's table includes its daily rounds.
        "DROP INDEX IF EXISTS rounds_by_score",
        "CREATE INDEX rounds_by_score ON rounds (game, mode, epoch, ranked, score, played_at, player)",
        "DROP INDEX IF EXISTS rounds_by_device",
        R"(CREATE INDEX rounds_by_device ON rounds (
               game, mode, player, epoch, ranked, device, played_at, score, elapsed))",
    }, {
        // A race that is continued is still a race.
        "ALTER TABLE kept_rounds ADD COLUMN rival_kind INTEGER",
        "ALTER TABLE kept_rounds ADD COLUMN rival_name TEXT",
        "ALTER TABLE kept_rounds ADD COLUMN rival_record BLOB",
    }, {
        // A day is the player's own, and the level of the day belongs to its game.
        "ALTER TABLE kept_rounds ADD COLUMN level_day TEXT",
        "ALTER TABLE challenge_attempts RENAME TO old_attempts",
        R"(CREATE TABLE challenge_attempts (
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               challenge TEXT NOT NULL,
               game TEXT NOT NULL,
               is_level INTEGER NOT NULL,
               utc_offset INTEGER,
               open_round TEXT,
               PRIMARY KEY (player, challenge, game, is_level)))",
        R"(INSERT INTO challenge_attempts (player, challenge, game, is_level)
           SELECT player, challenge, iif(game GLOB '*-level', substr(game, 1, length(game) - 6), game),
                  game GLOB '*-level'
           FROM old_attempts WHERE player IN (SELECT id FROM players))",
        "DROP TABLE old_attempts",
    }, {
        R"(CREATE TABLE designs (
               uid TEXT PRIMARY KEY,
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               game TEXT NOT NULL,
               level TEXT NOT NULL,
               title TEXT NOT NULL,
               received INTEGER NOT NULL,
               changed_at INTEGER NOT NULL))",
        "CREATE INDEX designs_by_level ON designs (player, game, level)",
        R"(CREATE TABLE wins (
               player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               rival TEXT NOT NULL,
               PRIMARY KEY (player, game, mode, rival)))",
    }};
    // clang-format on
    return steps;
}

void applyMigrations(Database& database, int from, int to)
{
    for (int step = from; step < to; ++step) {
        for (const QString& statement : migrations()[step]) {
            database.run(statement);
        }
        database.run(QString("PRAGMA user_version = %1").arg(step + 1));
    }
}

QSet<QString> columnsOf(Database& database)
{
    QSet<QString> columns;
    database.forEach("SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c"
                     " WHERE t.type = 'table'",
                     {}, [&](const QSqlQuery& row) { columns.insert(row.value(0).toString()); });
    return columns;
}

QSet<QString> columnsOfVersion(int version)
{
    Database model(":memory:");
    applyMigrations(model, 0, version);
    return columnsOf(model);
}

} // namespace

int schemaVersion()
{
    return static_cast<int>(migrations().size());
}

void migrate(Database& database)
{
    if (knownVersion(database) == schemaVersion()) {
        return;
    }
    database.transact([&] {
        // Read again under the lock: another instance may have migrated meanwhile.
        const int version = knownVersion(database);
        if (version < 0 ||
            (version == 0 && database.value("SELECT count(*) FROM sqlite_master").toInt() > 0)) {
            throw StoreError::damaged();
        }
        applyMigrations(database, version, schemaVersion());
    });
}

void prepareForWriting(Database& database)
{
    // With a rollback journal, only EXTRA keeps a commit through a power cut right after it.
    database.run("PRAGMA synchronous = EXTRA");
    database.run("PRAGMA foreign_keys = ON");
    migrate(database);
}

int knownVersion(Database& database)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > schemaVersion()) {
        throw StoreError(
            StoreError::Kind::Newer,
            QCoreApplication::translate(
                "Database", "a newer version of Dotcade wrote the file, so it is left untouched"));
    }
    return version;
}

void checkHealth(Database& database, Scrutiny scrutiny)
{
    const int version = knownVersion(database);
    const QString check = scrutiny == Scrutiny::Quick ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)";
    if (version < 1 || !columnsOf(database).contains(columnsOfVersion(version)) ||
        (scrutiny != Scrutiny::Tables && database.value(check) != "ok") ||
        database.value("SELECT count(*) FROM players").toInt() == 0) {
        throw StoreError::damaged();
    }
}

} // namespace dotcade
