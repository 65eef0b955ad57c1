#pragma once

#include "rules/Trial.h"

#include <QStringList>
#include <QVariantList>

/// A round's trials as a table for export. docs/games/reaction.md describes the columns.
namespace dotcade::reaction {

QStringList trialColumns();
QList<QVariantList> trialRows(Trials trials);

} // namespace dotcade::reaction
