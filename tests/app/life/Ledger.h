#pragma once

#include "Database.h"
#include "RecordBytes.h"

#include <QTemporaryDir>

namespace dotcade::testing {

/// A data folder as an auditor sees it. It reads the tables itself.
class Ledger {
public:
    struct Row {
        QString uid;
        QString player;
        int score = 0;
        bool ranked = false;
        QString day;
        RoundRecord record;

        /// The same for all that was played from one start.
        QString family() const { return uid.section('~', 0, 0); }
    };

    struct Member {
        int id = 0;
        QString name;
    };

    QString folder() const { return m_folder.path(); }
    QString path() const { return m_folder.filePath("scores.sqlite"); }
    QList<Row> rounds() const { return rows("score", "rounds"); }
    QList<Row> keptRounds() const { return rows("0", "kept_rounds"); }

    QList<Member> players() const
    {
        QList<Member> found;
        Database(path()).forEach("SELECT id, name FROM players ORDER BY id", {}, [&](const QSqlQuery& row) {
            found.append({row.value(0).toInt(), row.value(1).toString()});
        });
        return found;
    }

    bool hasTakenPart(const QString& player, const QString& day) const
    {
        return Database(path())
            .value("SELECT count(*) FROM challenge_attempts JOIN players ON id = player"
                   " WHERE name = ? AND challenge = ?",
                   {player, day})
            .toBool();
    }

    bool isLocked() const { return m_lock.has_value(); }
    void lock() { m_lock.emplace(path()).run("BEGIN IMMEDIATE"); }
    void unlock() { m_lock.reset(); }

private:
    /// In an order that does not depend on the uids, which are random.
    QList<Row> rows(const QString& score, const QString& table) const
    {
        QList<Row> found;
        Database(path()).forEach(
            QString(
                "SELECT uid, name, %1, ranked, challenge, record FROM %2 JOIN players ON players.id = player"
                " ORDER BY record, name, ranked")
                .arg(score, table),
            {}, [&](const QSqlQuery& row) {
                found.append({row.value(0).toString(), row.value(1).toString(), row.value(2).toInt(),
                              row.value(3).toBool(), row.value(4).toString(),
                              toRecord(row.value(5).toByteArray())});
            });
        return found;
    }

    QTemporaryDir m_folder;
    std::optional<Database> m_lock;
};

} // namespace dotcade::testing
