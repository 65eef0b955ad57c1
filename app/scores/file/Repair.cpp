#include "file/Repair.h"

#include "Database.h"
#include "Schema.h"
#include "file/Backups.h"
#include "file/Salvage.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QScopeGuard>

namespace dotcade {
namespace {

bool isWhole(const QString& path)
{
    return !isBlank(path) && survivesDamage([&] {
        Database database(path);
        checkHealth(database, Scrutiny::Full);
    });
}

void removeWithJournal(const QString& path)
{
    QFile::remove(path + "-journal");
    QFile::remove(path);
}

/// Builds the replacement beside the store, so that a failure half way changes nothing.
class Repair {
    Q_DECLARE_TR_FUNCTIONS(Repair)

public:
    explicit Repair(const QString& path) : m_path(path), m_draft(path + ".new") {}

    QString run(bool wasThere)
    {
        removeWithJournal(m_draft);
        const auto tidy = qScopeGuard([this] { removeWithJournal(m_draft); });
        const bool isFirstUse = !wasThere && isBlank(m_path) && Backups(m_path).paths().isEmpty();
        holdDamagedFile();
        copyNewestWholeBackup();
        fillDraft();
        if (!isFirstUse && QFile::exists(m_path)) {
            setAside();
        }
        // SQLite would play the old file's journal into the new one.
        QFile::remove(m_path + "-journal");
        if (!moveOver(m_draft, m_path)) {
            throw StoreError::unwritable();
        }
        return isFirstUse ? QString() : news();
    }

private:
    void holdDamagedFile()
    {
        if (isBlank(m_path)) {
            return;
        }
        m_damaged.emplace(m_path);
        survivesDamage([this] {
            // With this, SQLite reads what it can of a file that is cut short or has a faulty schema.
            m_damaged->run("PRAGMA writable_schema = ON");
            knownVersion(*m_damaged);
            // An instance that has not met the damage yet must not save here any more.
            m_damaged->run("BEGIN IMMEDIATE");
        });
    }

    void copyNewestWholeBackup()
    {
        for (const QString& backup : Backups(m_path).paths()) {
            if (isWhole(backup)) {
                if (!QFile::copy(backup, m_draft)) {
                    throw StoreError::diskFault();
                }
                QFile::setPermissions(m_draft, QFile::permissions(backup) | QFile::WriteOwner);
                m_backupTime = QFileInfo(backup).lastModified();
                return;
            }
        }
    }

    void fillDraft()
    {
        Database draft(m_draft);
        prepareForWriting(draft);
        m_restored = draft.value("SELECT count(*) FROM rounds").toInt();
        draft.transact([&] {
            // Any write makes SQLite sync the file, and with it the copy.
            draft.run(QString("PRAGMA user_version = %1").arg(schemaVersion()));
            if (m_damaged) {
                salvagePlayers(*m_damaged, draft);
                m_salvaged = salvageRounds(*m_damaged, draft);
            }
        });
    }

    void setAside()
    {
        const QString stem = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmss");
        m_aside = stem;
        for (int copy = 2; QFile::exists(m_aside); ++copy) {
            m_aside = QString("%1-%2").arg(stem).arg(copy);
        }
        if (!moveOver(m_path, m_aside)) {
            m_damaged.reset(); // Windows does not move an open file.
            if (!moveOver(m_path, m_aside)) {
                throw StoreError(StoreError::Kind::Unavailable,
                                 tr("the file is damaged and cannot be moved aside"));
            }
        }
        m_damaged.reset();
        moveOver(m_path + "-journal", m_aside + "-journal");
    }

    QString news() const
    {
        QStringList sentences = {m_aside.isEmpty() ? tr("The score file was missing.")
                                                   : tr("The score file was damaged and is set aside as %1.")
                                                         .arg(QFileInfo(m_aside).fileName())};
        if (m_backupTime.isValid()) {
            sentences += tr("%Ln round(s) came back from the backup of %1.", nullptr, m_restored)
                             .arg(QLocale().toString(m_backupTime.toLocalTime(), QLocale::ShortFormat));
        } else {
            sentences += tr("There was no usable backup, so a new file was started.");
            sentences +=
                tr("Earlier scores are gone. If you exported a backup, import it under Scores, Your data.");
        }
        if (m_salvaged > 0) {
            sentences += tr("%Ln round(s) came back from the damaged file.", nullptr, m_salvaged);
        }
        return sentences.join(' ');
    }

    QString m_path;
    QString m_draft;
    QString m_aside;
    std::optional<Database> m_damaged;
    QDateTime m_backupTime;
    int m_restored = 0;
    int m_salvaged = 0;
};

} // namespace

bool isBlank(const QString& path)
{
    const QFileInfo file(path);
    return !file.isDir() && file.size() == 0;
}

QString repair(const QString& path, bool wasThere)
{
    QDir().mkpath(QFileInfo(path).path());
    const StoreLock lock(path);
    // Another instance may have been first, or the fault lay in a query.
    return isWhole(path) ? QString() : Repair(path).run(wasThere);
}

} // namespace dotcade
