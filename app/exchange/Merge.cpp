#include "exchange/Merge.h"

#include "scores/Database.h"
#include "scores/Players.h"

#include <QHash>

namespace dotcade {
namespace {

/// The owner of each round that the store holds, finished or kept.
QHash<QString, PlayerId> ownersByUid(Database& database)
{
    QHash<QString, PlayerId> owners;
    database.forEach(
        "SELECT uid, player FROM rounds UNION ALL SELECT uid, player FROM kept_rounds", {},
        [&](const QSqlQuery& row) { owners[row.value(0).toString()] = row.value(1).toLongLong(); });
    return owners;
}

class Merger {
public:
    Merger(ScoreStore& store, const Backup& backup) : m_store(store), m_backup(backup) {}

    Merged run()
    {
        matchPlayers();
        addRounds();
        addKeptRounds();
        for (const Backup::Attempt& attempt : m_backup.attempts) {
            m_merged.challengeAttempts += m_database.run(
                "INSERT OR IGNORE INTO challenge_attempts (player, challenge, game) VALUES (?, ?, ?)",
                {player(attempt.playerName), attempt.challenge, attempt.game});
        }
        return m_merged;
    }

private:
    static QString keyOf(const QString& name) { return cleanPlayerName(name).toCaseFolded(); }

    void matchPlayers()
    {
        nameUnusedPlayer();
        for (const Player& known : Players(m_store).all()) {
            m_byName[known.name] = known.id;
            m_byKey[keyOf(known.name)] = known.id;
        }
        // A player who was renamed since is known by their rounds.
        const auto recognise = [&](const QString& name, const QString& uid) {
            if (m_owners.contains(uid) && !m_renamed.contains(name)) {
                m_renamed[name] = m_owners[uid];
            }
        };
        for (const StoredRound& round : m_backup.rounds) {
            recognise(round.playerName, round.uid);
        }
        for (const Backup::Kept& kept : m_backup.kept) {
            recognise(kept.playerName, kept.round.uid);
        }
        // In a store that shares rounds with the backup, a missing player without any was renamed or removed.
        if (m_renamed.isEmpty()) {
            for (const QString& name : m_backup.players) {
                player(name);
            }
        }
    }

    /// Otherwise a restored store would open on an empty default player.
    void nameUnusedPlayer()
    {
        const QString first = cleanPlayerName(m_backup.players.value(0));
        const bool bringsDefault = std::ranges::any_of(
            m_backup.players, [](const QString& name) { return keyOf(name) == keyOf("Player"); });
        if (m_owners.isEmpty() && !first.isEmpty() && !bringsDefault) {
            m_merged.players += m_database.run("UPDATE players SET name = ? WHERE name = 'Player'"
                                               " AND (SELECT count(*) FROM players) = 1",
                                               {first});
        }
    }

    PlayerId player(const QString& name)
    {
        if (!m_byName.contains(name)) {
            const QString key = keyOf(name);
            if (!m_byKey.contains(key) && !m_renamed.contains(name) && !key.isEmpty()) {
                m_merged.players +=
                    m_database.run("INSERT INTO players (name) VALUES (?)", {cleanPlayerName(name)});
                m_byKey[key] = m_database.value("SELECT last_insert_rowid()").toLongLong();
            }
            m_byName[name] = m_store.resolve(m_byKey.value(key, m_renamed.value(name)));
        }
        return m_byName[name];
    }

    void addRounds()
    {
        const auto count = [this] { return m_database.value("SELECT count(*) FROM rounds").toInt(); };
        const int before = count();
        int changed = 0;
        for (StoredRound round : m_backup.rounds) {
            round.player = player(round.playerName);
            changed += m_store.add(round) ? 1 : 0;
        }
        m_merged.rounds = count() - before;
        m_merged.updatedRounds = changed - m_merged.rounds;
    }

    /// Never one that has been finished since, nor in place of one that waits here.
    void addKeptRounds()
    {
        for (auto [name, round] : m_backup.kept) {
            if (m_owners.contains(round.uid) || round.record.isEmpty()) {
                continue;
            }
            round.player = player(name);
            const QVariant rivals = m_database.value("SELECT count(*) FROM kept_rounds WHERE player = ? AND "
                                                     "game = ? AND mode = ? AND challenge = ?",
                                                     {round.player, round.game, round.mode, round.challenge});
            if (rivals.toInt() == 0) {
                KeptRounds(m_store).put(round);
                m_owners[round.uid] = round.player;
                ++m_merged.keptRounds;
            }
        }
    }

    ScoreStore& m_store;
    const Backup& m_backup;
    Database& m_database = m_store.database();
    /// As before the import, but for the kept rounds that it adds.
    QHash<QString, PlayerId> m_owners = ownersByUid(m_database);
    QHash<QString, PlayerId> m_byName;
    QHash<QString, PlayerId> m_byKey;
    QHash<QString, PlayerId> m_renamed;
    Merged m_merged;
};

} // namespace

QString Merged::describe() const
{
    if (*this == Merged()) {
        return tr("Nothing was added: everything in the backup is already here.");
    }
    QStringList sentences = {tr("Added %Ln round(s).", nullptr, rounds)};
    if (players > 0) {
        sentences.append(tr("Added %Ln player(s).", nullptr, players));
    }
    if (updatedRounds > 0) {
        sentences.append(tr("Updated %Ln continued round(s).", nullptr, updatedRounds));
    }
    if (keptRounds > 0) {
        sentences.append(tr("Added %Ln round(s) to continue.", nullptr, keptRounds));
    }
    if (challengeAttempts > 0) {
        sentences.append(tr("Added %Ln challenge attempt(s).", nullptr, challengeAttempts));
    }
    return sentences.join(' ');
}

Backup collectBackup(ScoreStore& store)
{
    Backup backup;
    for (const Player& player : Players(store).all()) {
        backup.players.append(player.name);
    }
    backup.rounds = store.select("true ORDER BY id", {});
    store.database().forEach("SELECT name, uid, game, mode, ranked, challenge, kept_at, record"
                             " FROM kept_rounds JOIN players ON id = player ORDER BY uid",
                             {}, [&](const QSqlQuery& row) {
                                 backup.kept.append({.playerName = row.value(0).toString(),
                                                     .round = {.uid = row.value(1).toString(),
                                                               .game = row.value(2).toString(),
                                                               .mode = row.value(3).toString(),
                                                               .ranked = row.value(4).toBool(),
                                                               .challenge = row.value(5).toString(),
                                                               .keptAt = utcTime(row.value(6).toLongLong()),
                                                               .record = row.value(7).toByteArray()}});
                             });
    store.database().forEach("SELECT name, challenge, game FROM challenge_attempts"
                             " JOIN players ON id = player ORDER BY challenge, game, name",
                             {}, [&](const QSqlQuery& row) {
                                 backup.attempts.append({.playerName = row.value(0).toString(),
                                                         .challenge = row.value(1).toString(),
                                                         .game = row.value(2).toString()});
                             });
    return backup;
}

Merged mergeBackup(ScoreStore& store, const Backup& backup)
{
    // With the default 2 MB, a large import would write the same index pages again and again.
    store.database().run("PRAGMA cache_size = -131072");
    return Merger(store, backup).run();
}

} // namespace dotcade
