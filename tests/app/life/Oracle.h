#pragma once

#include "Ledger.h"

#include <QMap>
#include <QSet>

namespace dotcade::testing {

/// Whether `whole` is `part`, or goes on from it.
inline bool holds(const RoundRecord& whole, const RoundRecord& part)
{
    const auto& moves = part.commands;
    return whole.mode == part.mode && whole.seed == part.seed && whole.elapsed >= part.elapsed &&
           std::ranges::mismatch(moves, whole.commands).in1 == moves.end();
}

/// What the oracle knows of one round, and of all that was played on from it, in any folder.
struct Family {
    QString player;
    /// Its seed was new to the household, it was the day's attempt, or it is a level. Its mode is a ranked
    /// one.
    bool mayRank = false;
    /// The date of its daily challenge, and for the level of the day the date on which it was opened.
    QString day;
    QString levelDay;
    /// It was taken up twice from one point or was copied, so that one of two plays may lose the rank.
    bool isContested = false;
    RoundRecord latest;
    /// The records at which help was taken.
    QList<RoundRecord> helped;
};
using Families = QMap<QString, Family>;

/// Says what one data folder must and must not hold, from nothing but what the player did. It shares no code
/// with the rules of docs/store.md, which it checks.
class Oracle {
public:
    /// Play that the folder must hold from now on.
    struct Debt {
        QString family;
        RoundRecord record;
        bool needsScore = false;
        bool needsRank = false;
    };

    Oracle(const Ledger& ledger, const Families& families) : m_ledger(ledger), m_families(families) {}

    void owe(const Debt& debt) { m_debts.append(debt); }
    void oweDay(const QString& player, const QString& day) { m_days.insert({player, day}); }

    /// The player gave this round's unfinished play up, knowingly or with a way to undo it.
    void forgive(const QString& family)
    {
        m_debts.removeIf([&](const Debt& debt) { return debt.family == family && !debt.needsScore; });
    }

    void noteDeleted(const Ledger::Row& deleted)
    {
        m_debts.removeIf([&](const Debt& debt) { return debt.family == deleted.family(); });
        m_seen.removeIf([&](const Ledger::Row& row) { return row.uid == deleted.uid; });
    }

    void noteRemoved(const QString& player)
    {
        m_debts.removeIf([&](const Debt& debt) { return m_families[debt.family].player == player; });
        m_seen.removeIf([&](const Ledger::Row& row) { return row.player == player; });
        m_days.removeIf([&](const auto& day) { return day.first == player; });
        m_attempts.removeIf([&](const auto& attempt) { return attempt.key().first == player; });
    }

    /// The player begins a round on a daily seed. Returns whether it is their attempt. Anything else on that
    /// seed is practice, and bars an attempt that is still under way.
    bool beginDaily(const QString& player, Seed seed, const QString& family, bool wantsAttempt)
    {
        const bool isAttempt = wantsAttempt && !m_attempts.contains({player, seed});
        bar(m_attempts.value({player, seed}));
        m_attempts[{player, seed}] = isAttempt ? family : QString();
        return isAttempt;
    }

    /// From now on, play adds no ranked round of this family.
    void bar(const QString& family) { m_barred.insert(family); }
    bool isBarred(const QString& family) const { return m_barred.contains(family); }

    void noteImport(const Oracle& source)
    {
        for (const Ledger::Row& row : source.m_ledger.rounds()) {
            owe({row.family(), row.record, true, row.ranked && row.day.isEmpty()});
        }
        for (const auto& [key, family] : source.m_attempts.asKeyValueRange()) {
            m_attempts[key] = m_attempts.value(key, family);
        }
        m_days += source.m_days;
        expectArrivals();
    }

    /// Rounds that were ranked when they were played are about to come in, by an import or an Undo.
    void expectArrivals() { m_expectsArrivals = true; }

    /// The first rule that the folder breaks, if any. Debts are not due while the store cannot be written.
    QString audit(bool debtsAreDue)
    {
        const QList<Ledger::Row> scored = m_ledger.rounds();
        const QList<Ledger::Row> all = scored + m_ledger.keptRounds();
        QStringList faults{lostScore(scored), wrongOwner(all), undueRank(scored),
                           debtsAreDue ? unpaidDebt(scored, all) : QString()};
        m_seen = scored;
        m_expectsArrivals = false;
        faults.removeAll(QString());
        return faults.value(0);
    }

private:
    QString lostScore(const QList<Ledger::Row>& scored) const
    {
        for (const Ledger::Row& before : m_seen) {
            const auto after = std::ranges::find(scored, before.uid, &Ledger::Row::uid);
            if (after == scored.end() || after->score < before.score || (before.ranked && !after->ranked)) {
                return "A stored score was lowered, unranked or removed";
            }
            if (!holds(after->record, before.record)) {
                return "A round was replaced by one that does not extend it";
            }
        }
        return {};
    }

    QString wrongOwner(const QList<Ledger::Row>& all) const
    {
        for (const Ledger::Row& row : all) {
            if (row.player != m_families[row.family()].player) {
                return "A round is stored for a player who did not start it";
            }
            if (row.day != m_families[row.family()].day) {
                return "A round is stored under another day than the player's";
            }
        }
        return {};
    }

    QString undueRank(const QList<Ledger::Row>& scored) const
    {
        QSet<QString> rankedFamilies;
        QSet<QString> rankedDays;
        for (const Ledger::Row& row : scored) {
            if (!row.ranked) {
                continue;
            }
            const Family family = m_families[row.family()];
            const QString day = row.player + row.day + QString::fromStdString(row.record.game);
            const bool isNew = std::ranges::count(m_seen, row.uid, &Ledger::Row::uid) == 0;
            if (rankedFamilies.contains(row.family())) {
                return "One round is ranked twice";
            }
            if (!row.day.isEmpty() && rankedDays.contains(day)) {
                return "Two daily rounds are ranked";
            }
            if (!family.mayRank || (isNew && !m_expectsArrivals && isBarred(row.family()))) {
                return "A round is ranked on a seed that was seen, or in a mode without ranks";
            }
            if (std::ranges::any_of(family.helped, std::bind_front(holds, row.record))) {
                return "A round is ranked despite help";
            }
            rankedFamilies.insert(row.family());
            rankedDays.insert(day);
        }
        return {};
    }

    QString unpaidDebt(const QList<Ledger::Row>& scored, const QList<Ledger::Row>& all) const
    {
        for (const Debt& debt : m_debts) {
            const bool needsRank = debt.needsRank && !m_families[debt.family].isContested;
            const auto pays = [&](const Ledger::Row& row) {
                return row.family() == debt.family && holds(row.record, debt.record) &&
                       (row.ranked || !needsRank);
            };
            if (std::ranges::none_of(debt.needsScore ? scored : all, pays)) {
                return QString(debt.needsScore
                                   ? "A score or a rank that was earned is not in the store: %1 at %2 ms"
                                   : "Unfinished play was dropped without a word: %1 at %2 ms")
                    .arg(debt.record.mode.c_str())
                    .arg(debt.record.elapsed);
            }
        }
        const auto isNoted = [this](const auto& day) { return m_ledger.hasTakenPart(day.first, day.second); };
        return std::ranges::all_of(m_days, isNoted) ? QString() : "A day is missing from a streak";
    }

    const Ledger& m_ledger;
    const Families& m_families;
    QList<Ledger::Row> m_seen;
    QList<Debt> m_debts;
    /// Each holds a player and a date.
    QSet<std::pair<QString, QString>> m_days;
    /// By player and daily seed: the family of the attempt, or nothing once that seed has been practised.
    QMap<std::pair<QString, Seed>, QString> m_attempts;
    QSet<QString> m_barred;
    bool m_expectsArrivals = false;
};

} // namespace dotcade::testing
