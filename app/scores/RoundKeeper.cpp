#include "RoundKeeper.h"

#include "Attempts.h"
#include "Database.h"
#include "Designs.h"
#include "Lineage.h"
#include "PlayerMapping.h"
#include "Wins.h"
#include "Work.h"

namespace dotcade {

namespace {

KeptRound playOf(const StoredRound& round)
{
    return {.uid = round.uid,
            .player = round.player,
            .game = round.game,
            .challenge = round.challenge,
            .record = round.record};
}

/// Says whether a round that was ranked so far stays so.
bool staysRanked(bool ranked, const StoreFacts& facts)
{
    return isRanked({.origin = ranked ? Origin::Fresh : Origin::Unexplained, .store = facts});
}

bool isLowerBetter(const QList<Table>& tables, const StoredRound& round)
{
    return std::ranges::any_of(tables, [&](const Table& table) {
        return table.lowerIsBetter && table.game == round.game && table.mode == round.mode;
    });
}

} // namespace

RoundKeeper::Admission RoundKeeper::begin(const KeptRound& fresh, Intent intent)
{
    return m_store.database().transact([&] {
        if (Players(m_store).wasRemoved(fresh.player)) {
            return Admission::Unranked;
        }
        Attempts attempts(m_store, fresh.player);
        const Attempt attempt{
            .challenge = fresh.challenge, .game = fresh.game, .utcOffset = fresh.keptAt.offsetFromUtc()};
        const bool isUnused = !attempts.hasBegun(fresh.challenge, fresh.game);
        if (isUnused && intent == Intent::Attempt) {
            attempts.note(attempt);
            if (fresh.record.isEmpty()) {
                attempts.setOpenRound(fresh.challenge, fresh.game, fresh.uid);
            } else {
                place(fresh);
            }
            return Admission::Ranked;
        }

        QList<KeptRound> unfinished = m_kept.of(fresh.player);
        unfinished.removeIf([&](const KeptRound& kept) {
            return kept.game != fresh.game || kept.challenge != fresh.challenge ||
                   !findKept(kept.uid)->ranked;
        });
        const bool isUnderWay =
            !unfinished.isEmpty() || !attempts.openRound(fresh.challenge, fresh.game).isEmpty();
        const bool isStillToCome =
            isUnused && QDate::fromString(fresh.challenge, Qt::ISODate) >= fresh.keptAt.date();
        if (!isUnderWay && !isStillToCome) {
            return Admission::Unranked;
        }
        if (intent != Intent::PracticeAtAnyCost) {
            return Admission::WouldCostTheAttempt;
        }
        attempts.note(attempt);
        attempts.setOpenRound(fresh.challenge, fresh.game, {});
        for (KeptRound& kept : unfinished) {
            kept.ranked = false;
            m_kept.put(kept);
        }
        return Admission::Unranked;
    });
}

StoreFacts RoundKeeper::factsOn(const KeptRound& round)
{
    if (Players(m_store).wasRemoved(round.player)) {
        return {.playerRemoved = true};
    }
    return {.attemptLost = wasGivenUp(round) || isAttemptTaken(round),
            .continuedElsewhere = lineage::cameSecond(round.record, m_store.branches(round.uid))};
}

void RoundKeeper::keep(KeptRound round, std::optional<StoredRound> scored, const Table& table)
{
    m_store.database().transact([&] {
        const StoreFacts facts = factsOn(scored ? playOf(*scored) : round);
        if (facts.playerRemoved) {
            return;
        }
        round.ranked = round.ranked && !facts.attemptLost;
        place(round);
        if (scored) {
            scored->ranked = staysRanked(scored->ranked, facts);
            place(*scored, table.lowerIsBetter);
        }
    });
}

std::optional<KeptRound> RoundKeeper::findKept(const QString& uid)
{
    std::optional<KeptRound> kept = m_kept.find(uid);
    if (kept && kept->ranked) {
        kept->ranked = !isAttemptTaken(*kept);
    }
    return kept;
}

RoundKeeper::Finished RoundKeeper::finish(StoredRound round, const Table& table, const QString& levelDay)
{
    return m_store.database().transact([&] {
        const StoreFacts facts = factsOn(playOf(round));
        round.ranked = staysRanked(round.ranked, facts);
        if (facts.playerRemoved) {
            return Finished{round, facts};
        }
        closeAttempt(playOf(round));
        eraseKept(round.uid, round.record);
        place(round, table.lowerIsBetter);
        if (!levelDay.isEmpty()) {
            Attempts(m_store, round.player)
                .note({.challenge = levelDay,
                       .game = round.game,
                       .isLevel = true,
                       .utcOffset = round.playedAt.offsetFromUtc()});
        }
        return Finished{round, facts};
    });
}

void RoundKeeper::drop(const KeptRound& round)
{
    m_store.database().transact([&] {
        closeAttempt(round);
        for (const KeptRound& kept : m_kept.branches(round.uid)) {
            if (kept.keptAt <= round.keptAt && lineage::continues(round.record, kept.record)) {
                m_kept.erase(kept.uid);
            }
        }
    });
}

Backup RoundKeeper::remove(const QString& uid)
{
    return m_store.database().transact([&] {
        const std::optional<StoredRound> round = m_store.find(uid);
        if (!round) {
            return Backup();
        }
        if (!round->challenge.isEmpty()) {
            Attempts(m_store, round->player).note({.challenge = round->challenge, .game = round->game});
        }
        m_store.erase(uid);
        return Backup{.rounds = {*round}, .kept = eraseKept(uid, round->record)};
    });
}

Job<Imported> RoundKeeper::import(Backup backup, QList<Table> tables)
{
    // A large cache saves writing the same index pages again and again. But the commit writes the whole cache
    // in one step, which must be short if the frames share the thread.
    const bool hasOwnThread = platform::workForm() == platform::WorkForm::Threads;
    m_store.database().run(hasOwnThread ? "PRAGMA cache_size = -131072" : "PRAGMA cache_size = -1024");
    Database::Transaction transaction(m_store.database());
    PlayerMapping players(m_store, backup);
    const auto match = [&](auto& entries) {
        for (auto& entry : entries) {
            entry.player = players.idOf(entry.playerName);
        }
    };
    co_await Pause();
    match(backup.rounds);
    match(backup.kept);
    match(backup.attempts);
    match(backup.designs);
    match(backup.wins);
    co_await Pause();
    Imported imported = co_await merge(backup, tables);
    imported.players = players.added();
    co_await Pause();
    transaction.commit();
    co_await Pause();
    co_return imported;
}

void RoundKeeper::restore(Backup copy, const QList<Table>& tables)
{
    m_store.database().transact([&] {
        const auto isOrphan = [this](const auto& entry) { return Players(m_store).wasRemoved(entry.player); };
        copy.rounds.removeIf(isOrphan);
        copy.kept.removeIf(isOrphan);
        copy.attempts.removeIf(isOrphan);
        copy.designs.removeIf(isOrphan);
        merge(copy, tables).finish();
    });
}

bool RoundKeeper::salvage(const StoredRound& round)
{
    const std::optional<StoredRound> known = m_store.find(round.uid);
    if (known && (known->record == round.record || (known->ranked && !round.ranked) ||
                  !lineage::continues(round.record, known->record))) {
        return false;
    }
    m_store.put(round);
    eraseOutplayed(m_kept.branches(round.uid));
    return true;
}

void RoundKeeper::salvage(const KeptRound& round)
{
    place(round);
}

Job<Imported> RoundKeeper::merge(const Backup& backup, const QList<Table>& tables)
{
    Imported imported;
    // These are judged before anything is added, so that a backup never conflicts with itself.
    QSet<const StoredRound*> secondAttempts;
    for (const StoredRound& round : backup.rounds) {
        if (round.ranked && !staysRanked(true, factsOnArrival(round))) {
            secondAttempts.insert(&round);
        }
        co_await Pause();
    }
    const QList<KeptRound> unfinished = stillUnfinished(backup.kept);

    for (const StoredRound& arriving : backup.rounds) {
        const bool losesRank = secondAttempts.contains(&arriving);
        StoredRound round = arriving;
        round.ranked = round.ranked && !losesRank;
        const Placement placement = place(round, isLowerBetter(tables, round));
        closeAttempt(playOf(arriving));
        imported.rounds += placement == Placement::Added ? 1 : 0;
        imported.updatedRounds += placement == Placement::Extended ? 1 : 0;
        imported.secondAttempts += losesRank && placement == Placement::Added ? 1 : 0;
        co_await Pause();
    }
    eraseOutplayed(m_kept.all());
    for (const KeptRound& kept : unfinished) {
        imported.keptRounds += place(kept) == Placement::Known ? 0 : 1;
        co_await Pause();
    }
    for (const Attempt& attempt : backup.attempts) {
        imported.challengeAttempts += Attempts(m_store, attempt.player).note(attempt);
        co_await Pause();
    }
    for (const Design& design : backup.designs) {
        imported.designs += Designs(m_store).add(design) ? 1 : 0;
        co_await Pause();
    }
    for (const Win& win : backup.wins) {
        imported.wins += Wins(m_store).add(win) ? 1 : 0;
        co_await Pause();
    }
    co_return imported;
}

QList<KeptRound> RoundKeeper::stillUnfinished(QList<KeptRound> arriving)
{
    arriving.removeIf([&](const KeptRound& kept) {
        return kept.record.isEmpty() ||
               std::ranges::any_of(m_store.branches(kept.uid), [&](const auto& round) {
                   return lineage::continues(round.record, kept.record);
               });
    });
    for (KeptRound& kept : arriving) {
        kept.ranked = kept.ranked && !wasGivenUp(kept);
    }
    return arriving;
}

StoreFacts RoundKeeper::factsOnArrival(const StoredRound& round)
{
    QList<StoredRound> ranked = m_store.branches(round.uid);
    ranked.removeIf([](const StoredRound& stored) { return !stored.ranked; });
    return {.attemptLost = isAttemptTaken(playOf(round)),
            .continuedElsewhere = lineage::cameSecond(round.record, ranked)};
}

RoundKeeper::Placement RoundKeeper::place(StoredRound& round, bool lowerIsBetter)
{
    const QList<StoredRound> branches = m_store.branches(round.uid);
    for (const StoredRound& stored : branches) {
        if (lineage::covers(stored, round, lowerIsBetter)) {
            round.uid = stored.uid;
            return Placement::Known;
        }
    }
    const auto earlier = std::ranges::find_if(
        branches, [&](const StoredRound& stored) { return lineage::covers(round, stored, lowerIsBetter); });
    if (earlier != branches.end()) {
        round.uid = earlier->uid;
    } else if (std::ranges::count(branches, round.uid, &StoredRound::uid) > 0) {
        round.uid = lineage::branchOf(round.uid, round.record, round.score);
    }
    m_store.put(round);
    return earlier == branches.end() ? Placement::Added : Placement::Extended;
}

RoundKeeper::Placement RoundKeeper::place(KeptRound round)
{
    if (wasPlayedBeyond(round)) {
        return Placement::Known;
    }
    const QList<KeptRound> branches = m_kept.branches(round.uid);
    for (KeptRound kept : branches) {
        if (lineage::continues(kept.record, round.record)) {
            if (std::exchange(kept.keptAt, round.keptAt) < round.keptAt) {
                m_kept.put(kept);
            }
            return Placement::Known;
        }
        round.ranked = round.ranked && kept.ranked;
        round.rival =
            round.rival.kind == Rival::None ? kept.rival : round.rival; // Version 1 backups lack it.
        round.levelDay = round.levelDay.isEmpty() ? kept.levelDay : round.levelDay;
    }
    const auto earlier = std::ranges::find_if(
        branches, [&](const KeptRound& kept) { return lineage::continues(round.record, kept.record); });
    if (earlier != branches.end()) {
        round.uid = earlier->uid;
    } else if (std::ranges::count(branches, round.uid, &KeptRound::uid) > 0) {
        round.uid = lineage::branchOf(round.uid, round.record);
    }
    m_kept.put(round);
    return earlier == branches.end() ? Placement::Added : Placement::Extended;
}

QList<KeptRound> RoundKeeper::eraseKept(const QString& uid, const QByteArray& record)
{
    QList<KeptRound> covered = m_kept.branches(uid);
    covered.removeIf([&](const KeptRound& kept) { return !lineage::continues(record, kept.record); });
    for (const KeptRound& kept : std::as_const(covered)) {
        m_kept.erase(kept.uid);
    }
    return covered;
}

void RoundKeeper::eraseOutplayed(const QList<KeptRound>& candidates)
{
    for (const KeptRound& kept : candidates) {
        if (wasPlayedBeyond(kept)) {
            m_kept.erase(kept.uid);
        }
    }
}

void RoundKeeper::closeAttempt(const KeptRound& round)
{
    if (round.challenge.isEmpty()) {
        return;
    }
    if (Attempts attempts(m_store, round.player);
        attempts.openRound(round.challenge, round.game) == round.uid) {
        attempts.setOpenRound(round.challenge, round.game, {});
    }
}

bool RoundKeeper::wasGivenUp(const KeptRound& round)
{
    if (round.challenge.isEmpty()) {
        return false;
    }
    Attempts attempts(m_store, round.player);
    return attempts.hasBegun(round.challenge, round.game) &&
           attempts.openRound(round.challenge, round.game) != round.uid &&
           std::ranges::none_of(m_kept.branches(round.uid), &KeptRound::ranked);
}

bool RoundKeeper::wasPlayedBeyond(const KeptRound& round)
{
    return std::ranges::any_of(m_store.branches(round.uid), [&](const StoredRound& stored) {
        return stored.record != round.record && lineage::continues(stored.record, round.record);
    });
}

bool RoundKeeper::isAttemptTaken(const KeptRound& round)
{
    const auto isAnother = [&](const StoredRound& other) {
        return lineage::trunkOf(other.uid) != lineage::trunkOf(round.uid) ||
               !lineage::continues(round.record, other.record);
    };
    return !round.challenge.isEmpty() &&
           std::ranges::any_of(m_store.rankedAttempts(round.player, round.challenge, round.game), isAnother);
}

} // namespace dotcade
