#include "BackupFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace dotcade {
namespace {

QJsonObject toJson(const QString& playerName)
{
    return {{"name", playerName}};
}

QJsonObject toJson(const StoredRound& round)
{
    return {{"uid", round.uid},
            {"player", round.playerName},
            {"game", round.game},
            {"mode", round.mode},
            {"epoch", round.epoch},
            {"score", round.score},
            {"ranked", round.ranked},
            {"assisted", round.assisted},
            {"device", round.device},
            {"challenge", round.challenge},
            {"playedAt", round.playedAt.toString(Qt::ISODateWithMs)},
            {"elapsed", qint64{round.elapsed}},
            {"record", QString::fromLatin1(round.record.toBase64())}};
}

QJsonObject toJson(const KeptRound& kept)
{
    return {{"uid", kept.uid},
            {"player", kept.playerName},
            {"game", kept.game},
            {"mode", kept.mode},
            {"ranked", kept.ranked},
            {"challenge", kept.challenge},
            {"keptAt", kept.keptAt.toString(Qt::ISODateWithMs)},
            {"record", QString::fromLatin1(kept.record.toBase64())},
            {"rival", RivalKindNames[kept.rival.kind]},
            {"rivalName", kept.rival.name},
            {"rivalRecord", QString::fromLatin1(kept.rival.record.toBase64())},
            {"levelDay", kept.levelDay}};
}

QJsonObject toJson(const Attempt& attempt)
{
    return {{"player", attempt.playerName},
            {"challenge", attempt.challenge},
            {"game", attempt.game},
            {"level", attempt.isLevel},
            {"utcOffset", attempt.utcOffset ? *attempt.utcOffset : QJsonValue()}};
}

QJsonObject toJson(const Design& design)
{
    return {{"player", design.playerName},   {"game", design.game},
            {"level", design.level},         {"name", design.name},
            {"received", design.isReceived}, {"changedAt", design.changedAt.toString(Qt::ISODateWithMs)}};
}

QJsonObject toJson(const Win& win)
{
    return {{"player", win.playerName}, {"game", win.game}, {"mode", win.mode}, {"rival", win.rival}};
}

/// Writes one entry a line, which suits an editor and never holds more than one entry as a JSON tree.
template <typename Entry>
void appendList(QByteArray& file, const QByteArray& key, const QList<Entry>& entries)
{
    file += ",\n  \"" + key + "\": [";
    const char* separator = "\n    ";
    for (const Entry& entry : entries) {
        file += std::exchange(separator, ",\n    ");
        file += QJsonDocument(toJson(entry)).toJson(QJsonDocument::Compact);
    }
    file += entries.isEmpty() ? "]" : "\n  ]";
}

} // namespace

QByteArray writeBackup(const Backup& backup)
{
    QByteArray file =
        "{\n  \"format\": \"dotcade-backup\",\n  \"version\": " + QByteArray::number(BackupVersion);
    appendList(file, "players", backup.players);
    appendList(file, "rounds", backup.rounds);
    appendList(file, "keptRounds", backup.kept);
    appendList(file, "challengeAttempts", backup.attempts);
    appendList(file, "designs", backup.designs);
    appendList(file, "wins", backup.wins);
    file += "\n}\n";
    return file;
}

} // namespace dotcade
