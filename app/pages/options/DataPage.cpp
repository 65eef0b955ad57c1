#include "options/DataPage.h"

#include "BackupFile.h"
#include "Files.h"
#include "Saving.h"
#include "host/Background.h"

namespace dotcade {

void DataPage::exportBackup(const QUrl& file)
{
    save(file, writeBackup);
}

void DataPage::exportCsv(const QUrl& file)
{
    save(file, [](const Backup& backup) { return writeRoundsCsv(backup.rounds); });
}

void DataPage::importBackup(const QUrl& file)
{
    Notices* notices = &m_notices;
    const auto load = [path = file.toLocalFile()] {
        Backup backup;
        const QString fault = faultOf([&] { backup = readBackup(loadFile(path, MostBackupMegabytes)); });
        return std::pair(backup, fault);
    };
    inBackground(notices, load, [notices, &scores = m_scores](const auto& loaded) {
        if (!loaded.second.isEmpty()) {
            notices->post(tr("Nothing was imported. %1").arg(loaded.second));
            return;
        }
        scores.write(
            notices, [backup = loaded.first](ScoreStore& store) { return RoundKeeper(store).import(backup); },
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
