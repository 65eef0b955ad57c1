#include "options/DataPage.h"

#include "BackupFile.h"
#include "Files.h"
#include "RoundsCsv.h"
#include "Saving.h"
#include "host/Background.h"

namespace dotcade {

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
    const auto load = [path = file.toLocalFile()] {
        Backup backup;
        const QString fault = faultOf([&] { backup = readBackup(loadFile(path, MostBackupMegabytes)); });
        return std::pair(backup, fault);
    };
    inBackground(notices, load,
                 [notices, &scores = m_scores, tables = catalog().tables()](const auto& loaded) {
                     if (!loaded.second.isEmpty()) {
                         notices->confirm(tr("Nothing was imported. %1").arg(loaded.second));
                         return;
                     }
                     scores.write(
                         notices,
                         [backup = loaded.first, tables](ScoreStore& store) {
                             return RoundKeeper(store).import(backup, tables);
                         },
                         [notices](const Imported& imported) { notices->confirm(imported.describe()); });
                 });
}

void DataPage::save(const QUrl& file, const std::function<QByteArray(const Backup&)>& encode)
{
    Notices* notices = &m_notices;
    m_scores.read(notices, Backup::of,
                  [=](const Backup& backup) { saveAndTell(*notices, file, [=] { return encode(backup); }); });
}

} // namespace dotcade
