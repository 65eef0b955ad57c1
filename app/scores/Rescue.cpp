#include "scores/Rescue.h"

#include "scores/Backups.h"
#include "scores/Database.h"
#include "scores/RoundKeeper.h"
#include "scores/Schema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUuid>

namespace dotcade {

Rescue::Rescue(const QString& storePath)
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/unsaved"),
      m_prefix(QCryptographicHash::hash(storePath.toUtf8(), QCryptographicHash::Sha256).toHex().left(16))
{
}

void Rescue::write(const QList<PlayerId>& players, const std::function<void(ScoreStore&)>& work) const
{
    QDir().mkpath(m_folder);
    const QString draft = m_folder + '/' + m_prefix + '-' + QUuid::createUuid().toString(QUuid::Id128);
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

void Rescue::deliver(const QStringList& files, ScoreStore& store)
{
    for (const QString& file : files) {
        if (QFile::exists(file)) { // Another window may have been first.
            Database rescued(file);
            ScoreStore copy(rescued);
            RoundKeeper(store).restore(Backup::of(copy));
        }
    }
}

QStringList Rescue::files() const
{
    QStringList paths;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({m_prefix + "-*.sqlite"}, QDir::Files)) {
        paths.append(file.filePath());
    }
    return paths;
}

} // namespace dotcade
