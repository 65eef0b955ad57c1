#include "PlayerMapping.h"

#include "Database.h"
#include "Lineage.h"

#include <QCryptographicHash>

namespace dotcade {
namespace {

/// Tells a name from another that looks the same once it is cleaned and cut, alike in every import.
QString withTag(const QString& name)
{
    const QByteArray hash =
        QCryptographicHash::hash(name.toCaseFolded().toUtf8(), QCryptographicHash::Sha256);
    const QString tag = " #" + hash.toHex().left(4);
    return cleanPlayerName(name, MaxPlayerNameLength - tag.size()) + tag;
}

QString uncut(const QString& name)
{
    return cleanPlayerName(name, name.size()).toCaseFolded();
}

} // namespace

PlayerMapping::PlayerMapping(ScoreStore& store, const Backup& backup) : m_store(store), m_players(store)
{
    QHash<QString, PlayerId> ownersByTrunk;
    store.database().forEach("SELECT uid, player FROM rounds UNION ALL SELECT uid, player FROM kept_rounds",
                             {}, [&](const QSqlQuery& row) {
                                 ownersByTrunk[lineage::trunkOf(row.value(0).toString())] =
                                     row.value(1).toLongLong();
                             });
    const auto recognise = [&](const auto& rounds) {
        for (const auto& round : rounds) {
            if (PlayerId& owner = m_owners[round.playerName]; owner == 0) {
                owner = ownersByTrunk.value(lineage::trunkOf(round.uid));
            }
        }
    };
    recognise(backup.rounds);
    recognise(backup.kept);

    QStringList unlisted = m_owners.keys();
    unlisted.sort();
    for (const QString& name : backup.players + unlisted) {
        if (!m_plainNames.contains(lookOf(name))) {
            m_plainNames[lookOf(name)] = uncut(name);
        }
    }
    if (ownersByTrunk.isEmpty()) {
        nameUnusedPlayer(backup.players);
    }
    // In a store that shares rounds with the backup, a missing player without any was renamed or removed.
    if (std::ranges::count(m_owners, 0) == m_owners.size()) {
        for (const QString& name : backup.players) {
            idOf(name);
        }
    }
}

PlayerId PlayerMapping::idOf(const QString& name)
{
    PlayerId& id = m_ids[name];
    if (id == 0) {
        id = findOrAdd(name);
    }
    return id;
}

/// Otherwise a restored store would open on an empty default player.
void PlayerMapping::nameUnusedPlayer(const QStringList& names)
{
    const QList<Player> players = m_players.all();
    if (players.size() == 1 && players.first().name == "Player" && !m_plainNames.contains(lookOf("Player"))) {
        m_added += m_players.rename(players.first().id, names.value(0)) == Players::Refusal::None ? 1 : 0;
    }
}

PlayerId PlayerMapping::findOrAdd(const QString& name)
{
    const PlayerId owner = m_owners.value(name);
    const bool isCut = uncut(name) != cleanPlayerName(name).toCaseFolded();
    const std::optional<Player> namesake = m_players.named(name);
    const bool sharesItsLook = m_plainNames.value(lookOf(name), uncut(name)) != uncut(name);
    if (namesake && !isCut && (!sharesItsLook || namesake->name == cleanPlayerName(name))) {
        return namesake->id;
    }
    if (owner != 0) {
        return owner; // Renamed since, or stored under a cut or tagged name.
    }
    // A cut name with rounds of its own is another person than one who has other rounds here.
    const bool isStranger = namesake && m_owners.contains(name) && m_players.roundCount(namesake->id) > 0;
    const QString stored = sharesItsLook || isStranger || lookOf(name).isEmpty() ? withTag(name) : name;
    m_added += m_players.add(stored) == Players::Refusal::None ? 1 : 0;
    return m_store.resolve(m_players.named(stored).value_or(Player()).id);
}

} // namespace dotcade
