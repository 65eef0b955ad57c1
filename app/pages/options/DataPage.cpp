#include "options/DataPage.h"

#include "BackupFile.h"
#include "Fault.h"
#include "Files.h"
#include "RoundsCsv.h"
#include "Saving.h"
#include "host/Background.h"

namespace dotcade {
namespace {

Job<Backup> openBackup(QUrl file)
{
    co_return co_await readBackupOrStore(platform::openBytes(file, MostBackupMegabytes));
}

} // namespace

void DataPage::exportBackup(const QUrl& file)
{
    save(file, writeBackup);
}

void DataPage::exportCsv(const QUrl& file)
{
    save(file,
         [&catalog = catalog()](const Backup& backup) { return writeRoundsCsv(backup.rounds, catalog); });
}

void DataPage::importBackup(const QUrl& file)
{
    Notices* notices = &m_notices;
    inBackground(
        notices, [file] { return catchingFault(openBackup(file)); },
        [notices, &scores = m_scores](const OrFault<Backup>& opened) {
            if (opened.result) {
                scores.import(*opened.result, notices,
                              [notices](const Imported& imported) { notices->confirm(imported.describe()); });
            } else {
                notices->confirm(tr("Nothing was imported. %1").arg(opened.fault));
            }
        });
}

void DataPage::save(const QUrl& file, const std::function<QByteArray(const Backup&)>& encode)
{
    Notices* notices = &m_notices;
    m_scores.read(notices, Backup::of,
                  [=](const Backup& backup) { saveAndTell(*notices, file, [=] { return encode(backup); }); });
}

} // namespace dotcade
