#include "pages/DataPage.h"

#include "exchange/Files.h"
#include "exchange/Merge.h"
#include "exchange/ShareCode.h"
#include "exchange/SharedRound.h"
#include "play/Recap.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace dotcade {

DataPage::DataPage(Services& services) : Page("DataScreen.qml"), m_services(services) {}

void DataPage::exportBackup(const QUrl& file)
{
    save(file, [](ScoreStore& store) { return writeBackup(collectBackup(store)); });
}

void DataPage::exportCsv(const QUrl& file)
{
    save(file, [](ScoreStore& store) { return writeRoundsCsv(collectBackup(store).rounds); });
}

void DataPage::importBackup(const QUrl& file)
{
    // Read in a job of its own, so that other instances are not locked out of the store meanwhile.
    const auto backup = std::make_shared<Backup>();
    const auto load = [backup, path = file.toLocalFile()](ScoreStore&) {
        try {
            *backup = readBackup(loadFile(path, Backup::MostMegabytes));
            return QString();
        } catch (const ExchangeError& error) {
            return tr("Nothing was imported. %1").arg(error.message);
        }
    };
    Notices* notices = &m_services.notices;
    m_services.scores.read(
        notices, load, [backup, notices, &scores = m_services.scores](const QString& fault) {
            if (!fault.isEmpty()) {
                notices->post(fault);
                return;
            }
            scores.write(
                notices, [backup](ScoreStore& store) { return mergeBackup(store, *backup); },
                [notices](const Merged& merged) { notices->confirm(merged.describe()); });
        });
}

void DataPage::openCode(const QString& text)
{
    open([&] { return ShareCode::read(text); });
}

void DataPage::openClipboard()
{
    openCode(QGuiApplication::clipboard()->text());
}

void DataPage::openFile(const QUrl& file)
{
    open([&] { return ShareCode::readFile(loadFile(file.toLocalFile(), ShareCode::MostMegabytes)); });
}

void DataPage::save(const QUrl& file, const std::function<QByteArray(ScoreStore&)>& content)
{
    Notices* notices = &m_services.notices;
    m_services.scores.read(
        notices,
        [content, path = file.toLocalFile()](ScoreStore& store) {
            try {
                saveFile(path, content(store));
                return QString();
            } catch (const ExchangeError& error) {
                return error.message;
            }
        },
        [notices, path = file.toLocalFile()](const QString& fault) {
            if (fault.isEmpty()) {
                notices->confirm(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
            } else {
                notices->post(fault);
            }
        });
}

void DataPage::open(const std::function<QByteArray()>& readRecord)
{
    try {
        const SharedRound shared(m_services.catalog, readRecord());
        m_fault.clear();
        emit opened(new Recap(m_services, shared.game(), shared.round()));
    } catch (const ExchangeError& error) {
        m_fault = error.message;
    }
    emit faultChanged();
}

} // namespace dotcade
