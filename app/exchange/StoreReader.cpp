#include "BackupFile.h"
#include "Database.h"
#include "ExchangeError.h"
#include "Schema.h"
#include "ScoreStore.h"

#include <QCoreApplication>
#include <QTemporaryFile>

namespace dotcade {

Job<Backup> readBackupOrStore(QByteArray file)
{
    if (!file.startsWith("SQLite format 3")) {
        co_return co_await readBackup(std::move(file));
    }
    try {
        QTemporaryFile copy;
        if (!copy.open() || copy.write(file) != file.size() || !copy.flush()) {
            throw StoreError::diskFault();
        }
        Database database(copy.fileName());
        checkHealth(database, Scrutiny::Full);
        migrate(database);
        ScoreStore store(database);
        // The way through a backup's text has every field checked.
        file = writeBackup(Backup::of(store));
    } catch (const StoreError& error) {
        throw ExchangeError(QCoreApplication::translate("StoreReader", "The score file cannot be read: %1.")
                                .arg(error.message));
    }
    co_return co_await readBackup(std::move(file));
}

} // namespace dotcade
