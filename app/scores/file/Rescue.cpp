#include "file/Rescue.h"

#include "Database.h"
#include "RoundKeeper.h"
#include "Schema.h"
#include "file/Backups.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUuid>

namespace dotcade {
namespace {

void writeStore(const QString& stem, const QList<PlayerId>& players,
                const std::function<void(ScoreStore&)>& work)
{
    QDir().mkpath(QFileInfo(stem).path());
    const QString draft = stem + QUuid::createUuid().toString(QUuid::Id128);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    {
        Database database(draft);
        prepareForWriting(database);
        database.transact([&] {
            for (const PlayerId player : players) {
                database.run("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)", {player, player});
            }
            ScoreStore store(database);
            work(store);
        });
    }
    if (!moveOver(draft, draft + ".sqlite")) {
        throw StoreError::unwritable();
    }
}

} // namespace

Rescue::Rescue(const QString& storePath)
{
    // The cache folder is shared with other data folders.
    const QByteArray owner =
        QCryptographicHash::hash(storePath.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    m_stems = {QFileInfo(storePath).path() + "/unsaved-",
               QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/unsaved/" + owner + '-'};
}

void Rescue::write(const QList<PlayerId>& players, const std::function<void(ScoreStore&)>& work) const
{
    try {
        writeStore(m_stems.first(), players, work);
    } catch (const StoreError&) {
        writeStore(m_stems.last(), players, work);
    }
}

void Rescue::discard(const QStringList& files)
{
    for (const QString& file : files) {
        QFile::remove(file);
    }
}

void Rescue::deliver(const QStringList& files, ScoreStore& store, const QList<Table>& tables)
{
    for (const QString& file : files) {
        if (QFile::exists(file)) { // Another window may have been first.
            Database rescued(file);
            migrate(rescued); // An earlier release may have left it.
            ScoreStore copy(rescued);
            RoundKeeper(store).restore(Backup::of(copy), tables);
        }
    }
}

QStringList Rescue::files() const
{
    QStringList paths;
    for (const QString& stem : m_stems) {
        const QFileInfo start(stem);
        // A name filter would load the regular expression engine at every start.
        for (const QFileInfo& file : start.dir().entryInfoList(QDir::Files)) {
            if (file.fileName().startsWith(start.fileName()) && file.suffix() == "sqlite") {
                paths.append(file.filePath());
            }
        }
    }
    return paths;
}

} // namespace dotcade
