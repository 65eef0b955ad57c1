#pragma once

#include "Backup.h"
#include "KeptRounds.h"
#include "Ranking.h"
#include "core/Job.h"

namespace dotcade {

/// Owns a round's life in the store, by the rules of docs/store.md. Whatever adds, replaces or removes a
/// round, finished or kept, calls this class. Each public step is one transaction, and may throw StoreError.
class RoundKeeper {
public:
    /// Says why a player starts a round on the seed of a daily challenge.
    enum class Intent { Attempt, Practice, PracticeAtAnyCost };
    /// `WouldCostTheAttempt` changes nothing: ask the player, and begin again with `PracticeAtAnyCost`.
    enum class Admission { Ranked, Unranked, WouldCostTheAttempt };

    /// A finished round as it is stored, which may be as a branch, and what the store knew about it.
    struct Finished {
        StoredRound round;
        StoreFacts facts;
    };

    explicit RoundKeeper(ScoreStore& store) : m_store(store), m_kept(store) {}

    /// This must be answered before play on a daily seed begins. Other rounds begin without the store, since
    /// they displace nothing. A ranked attempt is kept at once, unless `fresh` has no record. Practice of a
    /// day that has passed can cost only an attempt that is under way.
    Admission begin(const KeptRound& fresh, Intent intent);
    /// Finds what stands in the way of ranking this round now. The steps that write a round ask again.
    StoreFacts factsOn(const KeptRound& round);
    /// Keeps a round that is under way. An endless one also stores the score at which it stands.
    void keep(KeptRound round, std::optional<StoredRound> scored = {}, const Table& table = {});
    /// A kept round as it stands now. Nothing if another window has finished or dropped it.
    std::optional<KeptRound> findKept(const QString& uid);
    /// For a solved level of the day, `levelDay` is the date for which it counts.
    Finished finish(StoredRound round, const Table& table = {}, const QString& levelDay = {});
    /// Gives up unfinished play as far as this record goes, unless another window has kept it again since.
    /// No score goes with it.
    void drop(const KeptRound& round);
    /// Carries out the player's Delete, and returns what went, for `restore`.
    Backup remove(const QString& uid);
    /// Adds what the store lacks, and loses nothing that it has. `tables` tell which of two scores is better.
    Job<Imported> import(Backup backup, QList<Table> tables);
    /// Imports rounds that came from this very store, so that their player ids hold. It leaves out those of a
    /// player who has been removed since.
    void restore(Backup copy, const QList<Table>& tables);
    /// Takes a round from a damaged file, which is trusted only to go on from the stored one. It returns
    /// whether the store changed.
    bool salvage(const StoredRound& round);
    void salvage(const KeptRound& round);

private:
    enum class Placement { Known, Extended, Added };

    Job<Imported> merge(const Backup& backup, const QList<Table>& tables);
    QList<KeptRound> stillUnfinished(QList<KeptRound> arriving);
    /// A round that was ranked when it was played loses that only to another ranked round.
    StoreFacts factsOnArrival(const StoredRound& round);
    /// Sets the round's uid to that of the row which holds it.
    Placement place(StoredRound& round, bool lowerIsBetter);
    Placement place(KeptRound round);
    /// Erases and returns those of the round's kept states that this record holds.
    QList<KeptRound> eraseKept(const QString& uid, const QByteArray& record);
    void eraseOutplayed(const QList<KeptRound>& candidates);
    void closeAttempt(const KeptRound& round);
    /// Says whether the day's attempt was begun, but this round is no longer under way as that attempt.
    bool wasGivenUp(const KeptRound& round);
    bool wasPlayedBeyond(const KeptRound& round);
    /// Says whether another round holds the player's rank in this one's daily challenge.
    bool isAttemptTaken(const KeptRound& round);

    ScoreStore& m_store;
    KeptRounds m_kept;
};

} // namespace dotcade
