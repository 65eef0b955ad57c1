#include "scores/StoreFile.h"

#include "scores/Backups.h"
#include "scores/Repair.h"
#include "scores/Schema.h"

#include <QDir>
#include <QScopeGuard>

namespace dotcade {

StoreFile::StoreFile(const QString& folder, Reporter report, std::chrono::milliseconds patience)
    : m_path(QDir(folder).absoluteFilePath("scores.sqlite")), m_report(std::move(report)),
      m_patience(patience)
{
}

StoreFile::~StoreFile()
{
    try {
        if (m_checked) {
            backUp();
        }
    } catch (const StoreError&) {
        // The earlier backups stand. A repair is left to the next start, which can tell the player.
    }
}

void StoreFile::use(const std::function<void(ScoreStore&)>& work)
{
    withRepair([&] {
        checkOnce();
        open([&](Database& database) {
            prepareForWriting(database);
            ScoreStore store(database);
            work(store);
        });
    });
}

void StoreFile::read(const std::function<void(ScoreStore&)>& work)
{
    const auto readOnly = [&](ScoreStore& store) {
        store.database().run("PRAGMA query_only = ON");
        work(store);
    };
    try {
        bool isCurrent = false;
        open([&](Database& database) {
            isCurrent = knownVersion(database) == schemaVersion();
            if (ScoreStore store(database); isCurrent) {
                readOnly(store);
            }
        });
        if (isCurrent) {
            return;
        }
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Kind::Damaged) {
            throw;
        }
    }
    use(readOnly); // It creates, repairs or migrates the store first.
}

bool StoreFile::maintain()
{
    try {
        withRepair([this] {
            checkOnce();
            backUp();
        });
        m_backupFails = false;
    } catch (const StoreError& error) {
        if (error.kind == StoreError::Kind::Busy) {
            return false;
        }
        // A store that cannot even be checked is reported by whatever reads or saves.
        if (m_checked && !m_backupFails.exchange(true)) {
            m_report(tr("The scores in %1 could not be backed up: %2.")
                         .arg(QDir::toNativeSeparators(m_path), error.message));
        }
    }
    return true;
}

void StoreFile::open(const std::function<void(Database&)>& work)
{
    // SQLite would take a lost or emptied file for a new one.
    if (isBlank(m_path)) {
        throw StoreError::damaged();
    }
    const std::shared_lock connected(m_connections);
    Database database(m_path, m_patience);
    m_wasThere = true;
    work(database);
}

void StoreFile::checkOnce()
{
    const std::scoped_lock checking(m_checking);
    if (!m_checked) {
        open([](Database& database) { verify(database, Scrutiny::Quick); });
        m_checked = true;
    }
}

void StoreFile::backUp()
{
    // On Unix, closing any handle on a file drops all of the process's locks on it, SQLite's included.
    QFile bytes(m_path);
    const auto closeAlone = [&] {
        const std::scoped_lock alone(m_connections);
        bytes.close();
    };
    const auto closeAtLast = qScopeGuard(closeAlone);
    const Backups backups(m_path);
    if (bytes.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && backups.areCurrent(bytes)) {
        return;
    }
    closeAlone();

    const StoreLock lock(m_path);
    const auto closeUnderLock = qScopeGuard(closeAlone);
    backups.add([&](QIODevice& copy) {
        open([&](Database& database) {
            database.holdStill([&] {
                knownVersion(database);
                copyBytes(bytes, copy);
            });
        });
    });
}

void StoreFile::withRepair(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Kind::Damaged) {
            throw;
        }
        if (const QString news = repair(m_path, m_wasThere); !news.isEmpty()) {
            m_report(news);
        }
        attempt();
    }
}

} // namespace dotcade
