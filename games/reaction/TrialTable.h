#pragma once

#include "rules/DuelPoint.h"

#include <QStringList>
#include <QVariantList>

/// A round's trials as a table for export. docs/games/reaction.md describes the columns.
namespace dotcade::reaction {

QStringList trialColumns();
QList<QVariantList> trialRows(Trials trials);
/// A row for each side of each point.
QList<QVariantList> trialRows(std::span<const DuelPoint> points);

} // namespace dotcade::reaction
