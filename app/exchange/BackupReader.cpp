#include "BackupFile.h"
#include "Fields.h"
#include "JsonPieces.h"
#include "Text.h"
#include "core/RoundRecord.h"

#include <QJsonArray>

namespace dotcade {
namespace {

using namespace Qt::StringLiterals;

constexpr int Lowest = std::numeric_limits<int>::min();
constexpr int Highest = std::numeric_limits<int>::max();

QString describe(const QJsonParseError& error, const QByteArray& text)
{
    if (error.error == QJsonParseError::DeepNesting) {
        return QCoreApplication::translate("Backup", "it is nested deeper than the limit of 1,024 levels");
    }
    if (error.error == QJsonParseError::IllegalUTF8String) {
        return QCoreApplication::translate("Backup", "it is not Unicode; save the file as UTF-8");
    }
    if (error.offset >= text.size() && !text.endsWith('}')) {
        return QCoreApplication::translate("Backup", "the file is cut short");
    }
    return QCoreApplication::translate("Backup", "it is not valid JSON (%1)").arg(error.errorString());
}

/// Names the fault of a text that is no backup, with its line if it is not even JSON.
[[noreturn]] void refuse(const QByteArray& text)
{
    const QByteArrayView start = QByteArrayView(text).trimmed();
    if (start.isEmpty()) {
        throw ExchangeError(QCoreApplication::translate("Backup", "The file is empty."));
    }
    if (start.front() != '{' && start.front() != '[') {
        throw ExchangeError(QCoreApplication::translate(
            "Backup", "Import needs the .json backup. A CSV or any other file cannot be imported."));
    }
    QJsonParseError error{};
    QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = text.left(error.offset);
        throw ExchangeError(QCoreApplication::translate("Backup", "The backup has a fault in line %L1: %2.")
                                .arg(std::max(before.count('\n'), before.count('\r')) + 1)
                                .arg(describe(error, text)));
    }
    throw ExchangeError(QCoreApplication::translate("Backup", "This JSON file is not a Dotcade backup."));
}

StoredRound readRound(const Fields& fields)
{
    return {.uid = fields.name("uid"_L1),
            .playerName = fields.name("player"_L1),
            .game = fields.id("game"_L1),
            .mode = fields.id("mode"_L1),
            .epoch = static_cast<int>(fields.number("epoch"_L1, 0, Highest)),
            .score = static_cast<int>(fields.number("score"_L1, Lowest, Highest)),
            .ranked = fields.flag("ranked"_L1),
            .assisted = fields.flag("assisted"_L1),
            .device = fields.text("device"_L1),
            .challenge = fields.day("challenge"_L1),
            .playedAt = fields.time("playedAt"_L1),
            .elapsed = fields.number("elapsed"_L1, 0, RoundRecord::MaxElapsed),
            .record = fields.record("record"_L1)};
}

KeptRound readKept(const Fields& fields, qint64 version)
{
    KeptRound kept{.uid = fields.name("uid"_L1),
                   .playerName = fields.name("player"_L1),
                   .game = fields.id("game"_L1),
                   .mode = fields.id("mode"_L1),
                   .ranked = fields.flag("ranked"_L1),
                   .challenge = fields.day("challenge"_L1),
                   .keptAt = fields.time("keptAt"_L1),
                   .record = fields.record("record"_L1)};
    if (version > 1) {
        kept.rival = {static_cast<Rival::Kind>(fields.choice("rival"_L1, RivalKindNames)),
                      fields.text("rivalName"_L1), fields.record("rivalRecord"_L1)};
        kept.levelDay = fields.day("levelDay"_L1);
    }
    return kept;
}

Attempt readAttempt(const Fields& fields, qint64 version)
{
    constexpr int SecondsInADay = 24 * 60 * 60;
    Attempt attempt{.playerName = fields.name("player"_L1),
                    .challenge = fields.day("challenge"_L1),
                    .game = fields.id("game"_L1)};
    if (version == 1) {
        return attempt.upgraded();
    }
    attempt.isLevel = fields.flag("level"_L1);
    if (!fields.isNull("utcOffset"_L1)) {
        attempt.utcOffset = static_cast<int>(fields.number("utcOffset"_L1, -SecondsInADay, SecondsInADay));
    }
    return attempt;
}

/// Its ids may be any text, so that one damaged design does not spoil a backup.
Design readDesign(const Fields& fields)
{
    return {.playerName = fields.name("player"_L1),
            .game = fields.text("game"_L1),
            .level = fields.text("level"_L1),
            .name = fields.text("name"_L1),
            .isReceived = fields.flag("received"_L1),
            .changedAt = fields.time("changedAt"_L1)};
}

Win readWin(const Fields& fields)
{
    return {.playerName = fields.name("player"_L1),
            .game = fields.text("game"_L1),
            .mode = fields.text("mode"_L1),
            .rival = fields.text("rival"_L1)};
}

} // namespace

Job<Backup> readBackup(QByteArray file)
{
    const QByteArray text = toPlainUtf8(std::move(file), '{');
    const JsonPieces json = co_await JsonPieces::cut(text);
    const QJsonObject object = json.outline().object();
    if (object["format"_L1] != "dotcade-backup"_L1) {
        refuse(text);
    }
    const Fields root(object);
    const qint64 version = root.number("version"_L1, 1, Highest);
    if (version > BackupVersion) {
        throw ExchangeError(
            QCoreApplication::translate("Backup", "This backup needs a newer version of Dotcade."));
    }

    Backup backup;
    std::vector<std::pair<QLatin1String, std::function<void(const Fields&)>>> lists = {
        {"players"_L1, [&](const Fields& entry) { backup.players.append(entry.name("name"_L1)); }},
        {"rounds"_L1, [&](const Fields& entry) { backup.rounds.append(readRound(entry)); }},
        {"keptRounds"_L1, [&](const Fields& entry) { backup.kept.append(readKept(entry, version)); }},
        {"challengeAttempts"_L1,
         [&](const Fields& entry) { backup.attempts.append(readAttempt(entry, version)); }},
    };
    if (version > 2) {
        lists.emplace_back("designs"_L1,
                           [&](const Fields& entry) { backup.designs.append(readDesign(entry)); });
        lists.emplace_back("wins"_L1, [&](const Fields& entry) { backup.wins.append(readWin(entry)); });
    }
    for (const auto& list : lists) {
        const QJsonArray numbers = root.list(list.first);
        qsizetype index = 0;
        for (const QJsonValue number : numbers) {
            const QJsonDocument piece = json.piece(number.toInt());
            if (piece.isNull()) {
                refuse(text);
            }
            const QJsonArray entries = piece.array();
            for (const QJsonValue entry : entries) {
                list.second(Fields::ofEntry(entry, list.first, index++));
                co_await Pause();
            }
        }
    }
    co_return backup;
}

} // namespace dotcade
