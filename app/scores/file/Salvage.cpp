#include "file/Salvage.h"

#include "Database.h"
#include "Designs.h"
#include "RoundKeeper.h"
#include "Rows.h"
#include "Wins.h"

namespace dotcade {
namespace {

/// The search for readable rounds ends after this many unreadable ids in a row.
constexpr qint64 WidestGap = 10'000'000;
/// A higher id is itself damage.
constexpr qint64 HighestId = 1'000'000'000'000;

/// Reads the rounds around the damage, since SQLite ends a query at the first bad page.
class RoundSalvage {
public:
    RoundSalvage(Database& from, Database& to) : m_from(from), m_to(to) {}

    int run()
    {
        qint64 gap = 0;
        while (gap < WidestGap) {
            const qint64 before = m_lastRead;
            const qint64 start = before + 1 + gap;
            const bool reachedEnd = read(start, HighestId, "ASC");
            // The stride may have passed the first rounds behind the damage.
            read(before + 1, start - 1, "DESC");
            if (reachedEnd) {
                break;
            }
            gap = m_lastRead > before ? 0 : gap + 1 + gap / 16;
        }
        return m_count;
    }

private:
    bool read(qint64 first, qint64 last, const QString& order)
    {
        // Overwritten bytes seldom leave every value of a row with its proper type.
        static const QString sql = R"(
            SELECT uid, player, NULL, game, mode, epoch, score, ranked, assisted, device, challenge, played_at,
                   elapsed, record, id
            FROM rounds NOT INDEXED
            WHERE id BETWEEN ? AND ? AND ranked IN (0, 1) AND assisted IN (0, 1)
              AND typeof(uid) || typeof(game) || typeof(mode) || typeof(challenge) = 'texttexttexttext'
              AND typeof(score) || typeof(played_at) || typeof(elapsed) = 'integerintegerinteger'
              AND game || mode || challenge NOT GLOB '*[^a-z0-9-]*'
            ORDER BY id )";
        return survivesDamage([&] {
            m_from.forEach(sql + order, {first, last}, [&](const QSqlQuery& row) {
                if (const qint64 id = row.value("id").toLongLong(); id >= first && id <= last) {
                    m_lastRead = std::max(m_lastRead, id);
                    take(row);
                }
            });
        });
    }

    void take(const QSqlQuery& row)
    {
        // Where the backup has the same round, its verified copy wins over one whose uid may be garbled.
        const QVariant isKnown =
            m_to.database().value("SELECT count(*) FROM rounds WHERE id = ? AND played_at = ? AND score = ?",
                                  {row.value("id"), row.value("played_at"), row.value("score")});
        if (!isKnown.toBool() && RoundKeeper(m_to).salvage(rows::roundIn(row))) {
            ++m_count;
        }
    }

    Database& m_from;
    ScoreStore m_to;
    qint64 m_lastRead = 0;
    int m_count = 0;
};

/// Binds each readable row of `select` to `insert`.
void copyRows(Database& from, const QString& select, Database& to, const QString& insert)
{
    survivesDamage([&] {
        from.forEach(select, {}, [&](const QSqlQuery& row) {
            QVariantList values;
            for (int column = 0; column < insert.count('?'); ++column) {
                values.append(row.value(column));
            }
            to.run(insert, values);
        });
    });
}

/// The store of an older version may lack the table.
void salvageTable(Database& from, const QString& table, const std::function<void(const QSqlRecord&)>& take)
{
    survivesDamage([&] {
        if (from.value("SELECT count(*) FROM sqlite_master WHERE name = ?", {table}).toBool()) {
            from.forEach("SELECT * FROM " + table, {}, [&](const QSqlQuery& row) { take(row.record()); });
        }
    });
}

} // namespace

bool survivesDamage(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Kind::Damaged) {
            throw;
        }
        return false;
    }
}

void salvagePlayers(Database& from, Database& to)
{
    const QString select = "SELECT name, id FROM players NOT INDEXED WHERE typeof(name) = 'text' AND id > 0";
    copyRows(from, select, to, "UPDATE OR IGNORE players SET name = ? WHERE id = ?");
    copyRows(from, select, to, "INSERT OR IGNORE INTO players (name, id) VALUES (?, ?)");
}

int salvageRounds(Database& from, Database& to)
{
    const int count = RoundSalvage(from, to).run();
    ScoreStore store(to);
    survivesDamage([&] {
        from.forEach("SELECT * FROM kept_rounds WHERE length(record) > 0", {}, [&](const QSqlQuery& row) {
            RoundKeeper(store).salvage(rows::keptRoundIn(row.record()));
        });
    });
    survivesDamage([&] {
        from.forEach("SELECT * FROM challenge_attempts", {}, [&](const QSqlQuery& row) {
            const Attempt attempt = rows::attemptIn(row.record());
            to.run("INSERT OR IGNORE INTO challenge_attempts (challenge, game, is_level, utc_offset, "
                   "open_round, player)"
                   " SELECT ?, ?, ?, ?, ?, id FROM players WHERE id = ?",
                   {attempt.challenge, attempt.game, attempt.isLevel, row.record().value("utc_offset"),
                    row.record().value("open_round"), attempt.player});
        });
    });
    salvageTable(from, "designs", [&](const QSqlRecord& row) { Designs(store).add(Designs::inRow(row)); });
    salvageTable(from, "wins", [&](const QSqlRecord& row) { Wins(store).add(Wins::inRow(row)); });
    return count;
}

} // namespace dotcade
