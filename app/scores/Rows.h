#pragma once

#include "Lineage.h"

#include <QSqlQuery>
#include <QSqlRecord>
#include <QVariantList>

/// The store's queries share these.
namespace dotcade::rows {

inline std::optional<int> numberIn(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toInt());
}

/// The row has the struct's fields, in their order.
inline StoredRound roundIn(const QSqlQuery& row)
{
    return {.uid = row.value(0).toString(),
            .player = row.value(1).toLongLong(),
            .playerName = row.value(2).toString(),
            .game = row.value(3).toString(),
            .mode = row.value(4).toString(),
            .epoch = row.value(5).toInt(),
            .score = row.value(6).toInt(),
            .ranked = row.value(7).toBool(),
            .assisted = row.value(8).toBool(),
            .device = row.value(9).toString(),
            .challenge = row.value(10).toString(),
            .playedAt = utcTime(row.value(11).toLongLong()),
            .elapsed = row.value(12).toLongLong(),
            .record = row.value(13).toByteArray()};
}

/// These two go by the columns' names, since a repair also reads older stores, which lack some.
inline KeptRound keptRoundIn(const QSqlRecord& row)
{
    const int rivalKind = std::clamp<int>(row.value("rival_kind").toInt(), Rival::None, Rival::Friend);
    return {.uid = row.value("uid").toString(),
            .player = row.value("player").toLongLong(),
            .playerName = row.value("name").toString(),
            .game = row.value("game").toString(),
            .mode = row.value("mode").toString(),
            .ranked = row.value("ranked").toBool(),
            .challenge = row.value("challenge").toString(),
            .keptAt = utcTime(row.value("kept_at").toLongLong()),
            .record = row.value("record").toByteArray(),
            .rival = {static_cast<Rival::Kind>(rivalKind), row.value("rival_name").toString(),
                      row.value("rival_record").toByteArray()},
            .levelDay = row.value("level_day").toString()};
}

inline Attempt attemptIn(const QSqlRecord& row)
{
    const Attempt attempt{.player = row.value("player").toLongLong(),
                          .playerName = row.value("name").toString(),
                          .challenge = row.value("challenge").toString(),
                          .game = row.value("game").toString(),
                          .isLevel = row.value("is_level").toBool(),
                          .utcOffset = numberIn(row.value("utc_offset"))};
    return row.contains("is_level") ? attempt : attempt.upgraded();
}

/// This condition matches a round's trunk and all its branches, given the values below.
inline constexpr auto AmongBranches = "uid IN (?, ?) OR uid BETWEEN ? AND ?";

inline QVariantList branchesOf(const QString& uid)
{
    const QString trunk = lineage::trunkOf(uid);
    const QString mark(lineage::BranchMark);
    return {uid, trunk, trunk + mark, trunk + mark + mark};
}

template <typename Round>
std::optional<Round> firstOf(const QList<Round>& rounds)
{
    return rounds.isEmpty() ? std::nullopt : std::optional(rounds.first());
}

} // namespace dotcade::rows
