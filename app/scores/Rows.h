#pragma once

#include "Lineage.h"

#include <QSqlQuery>
#include <QVariantList>

/// What the queries on `rounds` and `kept_rounds` share. A row has its struct's fields, in their order.
namespace dotcade::rows {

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

inline KeptRound keptRoundIn(const QSqlQuery& row)
{
    return {.uid = row.value(0).toString(),
            .player = row.value(1).toLongLong(),
            .playerName = row.value(2).toString(),
            .game = row.value(3).toString(),
            .mode = row.value(4).toString(),
            .ranked = row.value(5).toBool(),
            .challenge = row.value(6).toString(),
            .keptAt = utcTime(row.value(7).toLongLong()),
            .record = row.value(8).toByteArray()};
}

/// A condition for a round's trunk and all its branches, and the values that it takes.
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
