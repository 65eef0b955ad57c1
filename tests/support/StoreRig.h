#pragma once

#include "RoundKeeper.h"
#include "file/StoreFile.h"

#include <QTemporaryDir>
#include <QUuid>

namespace dotcade::testing {

inline const Table Points{.game = "connect", .mode = "moves"};
inline const Table Times{.game = "reaction", .mode = "single", .lowerIsBetter = true};

/// Played `second` seconds into 2030.
inline StoredRound makeRound(const Table& table, int score, int second = 0)
{
    return {.uid = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .game = table.game,
            .mode = table.mode,
            .epoch = table.epoch,
            .score = score,
            .playedAt = QDateTime::fromString("2030-01-01T00:00:00Z", Qt::ISODate).addSecs(second)};
}

inline QList<int> scoresOf(const QList<StoredRound>& rounds)
{
    QList<int> scores;
    for (const StoredRound& round : rounds) {
        scores.append(round.score);
    }
    return scores;
}

/// A store in a temporary folder. Each use opens it as a fresh program would.
struct StoreRig {
    template <typename Work>
    auto use(Work work)
    {
        std::invoke_result_t<Work, ScoreStore&> result{};
        StoreFile file(folder.path(), [this](const QString& message) { repairs.append(message); });
        file.use([&](ScoreStore& store) { result = work(store); });
        file.close();
        return result;
    }

    /// Whether the store lacked it.
    bool add(const StoredRound& round)
    {
        return use([&](ScoreStore& store) {
            const bool isNew = !store.find(round.uid);
            return RoundKeeper(store).finish(round).round.uid != round.uid || isNew;
        });
    }

    QList<StoredRound> everyRound(const Table& table)
    {
        return use([&](ScoreStore& store) { return store.everyRound(table); });
    }

    QString path() const { return folder.filePath("scores.sqlite"); }

    QTemporaryDir folder;
    QStringList repairs;
};

} // namespace dotcade::testing
