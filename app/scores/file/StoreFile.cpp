#include "file/StoreFile.h"

#include "Schema.h"
#include "file/Backups.h"
#include "file/Repair.h"

#include <QDir>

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
    } catch (const StoreError&) { // NOLINT(bugprone-empty-catch)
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
            if (database.value("SELECT total_changes()").toBool()) {
                m_hasWritten = true;
            }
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
    Database database(m_path, m_patience);
    m_wasThere = true;
    work(database);
}

void StoreFile::checkOnce()
{
    const std::scoped_lock checking(m_checking);
    if (!m_checked) {
        open([](Database& database) { checkHealth(database, Scrutiny::Quick); });
        m_checked = true;
    }
}

void StoreFile::backUp()
{
    const Backups backups(m_path);
    if (m_hasWritten.exchange(false) || !backups.areCurrent()) {
        const StoreLock lock(m_path);
        open([&](Database& database) { backups.add(database); });
    }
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
