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

void StoreFile::close()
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
    useInSteps([&](ScoreStore& store) -> Job<void> {
        work(store);
        co_return;
    }).finish();
}

Job<void> StoreFile::useInSteps(LongWork work)
{
    try {
        co_return co_await write(work);
    } catch (const StoreError& error) {
        if (!repairAfter(error)) {
            throw;
        }
    }
    co_return co_await write(work);
}

Job<void> StoreFile::write(const LongWork& work)
{
    checkOnce();
    const std::unique_ptr<Database> database = open();
    prepareForWriting(*database);
    ScoreStore store(*database);
    co_await work(store);
    if (database->value("SELECT total_changes()").toBool()) {
        m_hasWritten = true;
    }
}

void StoreFile::read(const std::function<void(ScoreStore&)>& work)
{
    const auto readOnly = [&](ScoreStore& store) {
        store.database().run("PRAGMA query_only = ON");
        work(store);
    };
    try {
        if (const std::unique_ptr<Database> database = open(); knownVersion(*database) == schemaVersion()) {
            ScoreStore store(*database);
            readOnly(store);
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
        try {
            backUp();
        } catch (const StoreError& error) {
            if (!repairAfter(error)) {
                throw;
            }
            backUp();
        }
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

std::unique_ptr<Database> StoreFile::open()
{
    // SQLite would take a lost or emptied file for a new one.
    if (isBlank(m_path)) {
        throw StoreError::damaged();
    }
    auto database = std::make_unique<Database>(m_path, m_patience);
    m_wasThere = true;
    return database;
}

void StoreFile::checkOnce()
{
    const std::scoped_lock checking(m_checking);
    if (!m_checked) {
        checkHealth(*open(), platform::storeCanTear() ? Scrutiny::Quick : Scrutiny::Tables);
        m_checked = true;
    }
}

void StoreFile::backUp()
{
    checkOnce();
    const Backups backups(m_path);
    if (platform::storeCanTear() && (m_hasWritten.exchange(false) || !backups.areCurrent())) {
        const StoreLock lock(m_path);
        backups.add(*open());
    }
}

bool StoreFile::repairAfter(const StoreError& error)
{
    if (error.kind != StoreError::Kind::Damaged) {
        return false;
    }
    if (const QString news = repair(m_path, m_wasThere); !news.isEmpty()) {
        m_report(news);
    }
    return true;
}

} // namespace dotcade
