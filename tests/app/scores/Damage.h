#pragma once

#include "support/Files.h"
#include "support/StoreRig.h"

#include <QDir>

namespace dotcade::testing {

inline const QByteArray Junk(9000, 'x');

inline QStringList sorted(QStringList list)
{
    list.sort();
    return list;
}

inline QStringList storedUids(StoreRig& rig)
{
    QStringList uids;
    for (const StoredRound& round : rig.everyRound(Points)) {
        uids.append(round.uid);
    }
    return sorted(uids);
}

inline QStringList addRounds(ScoreStore& store, int count)
{
    QStringList uids;
    store.database().transact([&] {
        for (int index = 0; index < count; ++index) {
            StoredRound round = makeRound(Points, index, index);
            round.record = QByteArray(200, 'r');
            RoundKeeper(store).finish(round);
            uids.append(round.uid);
        }
    });
    return sorted(uids);
}

/// A session that ends normally, with a backup.
inline QStringList addRounds(StoreRig& rig, int count)
{
    return rig.use([&](ScoreStore& store) { return addRounds(store, count); });
}

/// As a session that crashed before its backup.
inline QStringList addRoundsWithoutBackup(const StoreRig& rig, int count)
{
    Database database(rig.path());
    ScoreStore store(database);
    return addRounds(store, count);
}

/// Overwrites the page in the middle of those that hold `text`, or the only one.
inline void spoilPageWith(const QString& path, const QByteArray& text)
{
    constexpr int PageSize = 4096;
    QByteArray bytes = readFile(path);
    QList<qsizetype> pages;
    for (qsizetype start = PageSize; start < bytes.size(); start += PageSize) {
        if (bytes.mid(start, PageSize).contains(text)) {
            pages.append(start);
        }
    }
    writeFile(path, bytes.replace(pages.at(pages.size() / 2), PageSize, Junk.left(PageSize)));
}

inline QFileInfoList filesSetAside(const StoreRig& rig)
{
    return QDir(rig.folder.path()).entryInfoList({"*.damaged-*"});
}

} // namespace dotcade::testing
