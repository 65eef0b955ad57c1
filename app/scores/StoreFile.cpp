#include "scores/StoreFile.h"

#include "scores/Schema.h"

#include <QDir>

namespace dotcade {

StoreFile::StoreFile(const QString& folder, Reporter report)
    : m_path(QDir(folder).absoluteFilePath("scores.sqlite")), m_report(std::move(report))
{
}

void StoreFile::use(const std::function<void(ScoreStore&)>& work)
{
    try {
        open(work);
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Kind::Damaged) {
            throw;
        }
        setAside();
        open(work);
    }
}

void StoreFile::open(const std::function<void(ScoreStore&)>& work)
{
    QDir().mkpath(QFileInfo(m_path).path());
    Database database(m_path);
    // With a rollback journal, only EXTRA keeps a commit through a power cut right after it.
    database.run("PRAGMA synchronous = EXTRA");
    database.run("PRAGMA foreign_keys = ON");
    migrate(database);
    if (!m_checked && database.value("PRAGMA quick_check(1)") != "ok") {
        throw StoreError(StoreError::Kind::Damaged, tr("the file is damaged"));
    }
    m_checked = true;
    ScoreStore store(database);
    work(store);
}

void StoreFile::setAside()
{
    const QString stem = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmss");
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = QString("%1-%2").arg(stem).arg(copy);
    }
    if (!QFile::rename(m_path, aside)) {
        throw StoreError(StoreError::Kind::Unavailable, tr("the file is damaged and cannot be moved aside"));
    }
    QFile::rename(m_path + "-journal", aside + "-journal");
    m_report(tr("The score file was damaged. It was set aside as %1, and a new one was started.")
                 .arg(QFileInfo(aside).fileName()));
}

} // namespace dotcade
