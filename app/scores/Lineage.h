#pragma once

#include "StoredRound.h"

/// These calls say how two states of one round are related. A round that is continued twice from the same
/// point, in two windows or two data folders, grows branches, and each is stored under a uid of its own.
namespace dotcade::lineage {

/// Says whether `later` is the encoded record `earlier`, or goes on from where that ends.
bool continues(const QByteArray& later, const QByteArray& earlier);

/// Says whether nothing is lost if `round` is stored in place of `other`.
bool covers(const StoredRound& round, const StoredRound& other, bool lowerIsBetter);

/// Says whether one of a round's stored states has gone further than this record, or another way before it
/// did.
bool cameSecond(const QByteArray& record, const QList<StoredRound>& states);

/// A branch's uid is that of its trunk, this mark, and a tag.
inline constexpr char BranchMark = '~';
QString trunkOf(const QString& uid);
/// The uid is the same on every machine, so that importing a branch twice adds it once.
QString branchOf(const QString& uid, const QByteArray& record, int score = 0);

} // namespace dotcade::lineage
