#pragma once

#include "Database.h"
#include "RecordBytes.h"

#include <QMap>
#include <QTemporaryDir>

namespace dotcade::testing {

/// A data folder as an auditor sees it. It reads the tables itself, and shares no judgement with the program.
class Ledger {
public:
    struct Row {
        QString uid;
        int score = 0;
        bool ranked = false;
        /// The player, game and day of a daily round, else empty.
        QString daily;
        RoundRecord record;
    };

    /// Play that the folder must hold from now on.
    struct Debt {
        RoundRecord record;
        bool needsScore = false;
        bool needsRank = false;
    };

    static bool holds(const RoundRecord& whole, const RoundRecord& part)
    {
        const auto& moves = part.commands;
        return whole.mode == part.mode && whole.seed == part.seed && whole.elapsed >= part.elapsed &&
               std::ranges::mismatch(moves, whole.commands).in1 == moves.end();
    }

    QString folder() const { return m_folder.path(); }
    QList<Row> rounds() const { return rows("score", "rounds"); }
    QList<Row> keptRounds() const { return rows("0", "kept_rounds"); }

    bool isLocked() const { return m_lock.has_value(); }
    void lock() { m_lock.emplace(path()).run("BEGIN IMMEDIATE"); }
    void unlock() { m_lock.reset(); }

    void owe(const Debt& debt) { m_debts.append(debt); }
    /// The player gave this unfinished play up, knowingly or with a way to undo it.
    void forgive(const RoundRecord& record)
    {
        m_debts.removeIf([&](const Debt& debt) { return !debt.needsScore && holds(record, debt.record); });
    }
    /// Returns how many ranked attempts have now begun on this day's round.
    int noteAttempt(Seed seed) { return ++m_attempts[seed]; }

    /// The first rule that the folder breaks, if any. Call it after every step.
    QString audit()
    {
        const QList<Row> now = rounds();
        for (const Row& before : std::exchange(m_seen, now)) {
            const auto after = std::ranges::find(now, before.uid, &Row::uid);
            if (after == now.end() || after->score < before.score || (before.ranked && !after->ranked)) {
                return "Rule 1: a stored score was lowered, unranked or removed";
            }
            if (!holds(after->record, before.record)) {
                return "Rule 2: a round was replaced by one that does not extend it";
            }
        }
        QMap<QString, int> attempts;
        for (const Row& row : now) {
            if (row.ranked && !row.daily.isEmpty() && ++attempts[row.daily] > 1) {
                return "Rule 4: two daily rounds are ranked";
            }
        }
        return isLocked() ? QString() : unpaidDebt(now);
    }

private:
    QString path() const { return m_folder.filePath("scores.sqlite"); }

    QList<Row> rows(const QString& score, const QString& table) const
    {
        QList<Row> found;
        Database(path()).forEach(
            QString("SELECT uid, %1, ranked, player || game || nullif(challenge, ''), record FROM %2")
                .arg(score, table),
            {}, [&](const QSqlQuery& row) {
                found.append({row.value(0).toString(), row.value(1).toInt(), row.value(2).toBool(),
                              row.value(3).toString(), toRecord(row.value(4).toByteArray())});
            });
        return found;
    }

    QString unpaidDebt(const QList<Row>& scored) const
    {
        const QList<Row> all = scored + keptRounds();
        for (const Debt& debt : m_debts) {
            const auto pays = [&](const Row& row) {
                return holds(row.record, debt.record) && (row.ranked || !debt.needsRank);
            };
            if (std::ranges::none_of(debt.needsScore ? scored : all, pays)) {
                return debt.needsScore ? "Rule 2: a score that was earned is not in the store"
                                       : "Rule 3: unfinished play was dropped without a word";
            }
        }
        return {};
    }

    QTemporaryDir m_folder;
    std::optional<Database> m_lock;
    QList<Row> m_seen;
    QList<Debt> m_debts;
    QMap<Seed, int> m_attempts;
};

} // namespace dotcade::testing
