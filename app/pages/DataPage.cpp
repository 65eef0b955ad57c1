#include "pages/DataPage.h"

#include "exchange/BackupFile.h"
#include "exchange/Files.h"
#include "exchange/ShareCode.h"
#include "exchange/SharedRound.h"
#include "host/Background.h"
#include "pages/Saving.h"
#include "play/Recap.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dotcade {

DataPage::DataPage(Services& services) : Page("DataScreen.qml"), m_services(services) {}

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
    Notices* notices = &m_services.notices;
    const auto load = [path = file.toLocalFile()] {
        Backup backup;
        const QString fault = faultOf([&] { backup = readBackup(loadFile(path, MostBackupMegabytes)); });
        return std::pair(backup, fault);
    };
    inBackground(notices, load, [notices, &scores = m_services.scores](const auto& loaded) {
        if (!loaded.second.isEmpty()) {
            notices->post(tr("Nothing was imported. %1").arg(loaded.second));
            return;
        }
        scores.write(
            notices, [backup = loaded.first](ScoreStore& store) { return RoundKeeper(store).import(backup); },
            [notices](const Imported& imported) { notices->confirm(imported.describe()); });
    });
}

void DataPage::openCode(const QString& text)
{
    open([text] { return ShareCode::read(text); });
}

void DataPage::openClipboard()
{
    openCode(QGuiApplication::clipboard()->text());
}

void DataPage::openFile(const QUrl& file)
{
    open([file] { return ShareCode::readFile(loadFile(file.toLocalFile(), ShareCode::MostMegabytes)); });
}

void DataPage::save(const QUrl& file, const std::function<QByteArray(const Backup&)>& encode)
{
    Notices* notices = &m_services.notices;
    m_services.scores.read(notices, Backup::of, [=](const Backup& backup) {
        saveAndTell(*notices, file, [=] { return encode(backup); });
    });
}

void DataPage::open(const std::function<QByteArray()>& readRecord)
{
    const auto read = [readRecord] {
        QByteArray record;
        const QString fault = faultOf([&] { record = readRecord(); });
        return std::pair(record, fault);
    };
    inBackground(this, read, [this](const auto& found) {
        m_fault = !found.second.isEmpty() ? found.second : faultOf([&] {
            const SharedRound shared(m_services.catalog, found.first);
            emit opened(new Recap(m_services, shared.game(), shared.round()));
        });
        emit faultChanged();
    });
}

} // namespace dotcade
