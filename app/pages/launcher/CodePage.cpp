#include "launcher/CodePage.h"

#include "Clipboard.h"
#include "Fault.h"
#include "Files.h"
#include "ShareCode.h"
#include "host/Announcer.h"
#include "host/Background.h"

namespace dotcade {
namespace {

Job<SharedRound> readAndVerify(const GameCatalog& catalog, std::function<QByteArray()> readRecord)
{
    co_return co_await SharedRound::inSteps(catalog, readRecord());
}

} // namespace

void CodePage::openCode(const QString& text)
{
    open([text] { return ShareCode::read(text); });
}

void CodePage::openClipboard()
{
    platform::readClipboard(this, [this](const QString& text) { openCode(text); });
}

void CodePage::openFile(const QUrl& file)
{
    open([file] { return ShareCode::readFile(platform::openBytes(file, ShareCode::MostMegabytes)); });
}

void CodePage::open(const std::function<QByteArray()>& readRecord)
{
    const auto read = [readRecord, &catalog = m_catalog] {
        return catchingFault(readAndVerify(catalog, readRecord));
    };
    inBackground(this, read, [this](const OrFault<SharedRound>& found) {
        m_fault = found.fault;
        emit faultChanged();
        if (!found.result) {
            Announcer::say(m_fault);
            emit refused(m_fault);
        } else if (m_navigator.page() == this) {
            m_rounds.showShared(*found.result);
        }
    });
}

} // namespace dotcade
