#include "launcher/CodePage.h"

#include "Clipboard.h"
#include "ExchangeError.h"
#include "Fault.h"
#include "Files.h"
#include "ShareCode.h"
#include "host/Announcer.h"

namespace dotcade {
void CodePage::openCode(const QString& text)
{
    open([text] { return ShareCode::read(text); });
}

void CodePage::openClipboard()
{
    platform::readClipboard(this, [this](const std::optional<QString>& text) {
        if (text) {
            openCode(*text);
        } else {
            open([]() -> ShareCode::Content {
                throw ExchangeError(
                    tr("The browser did not let Dotcade paste. Paste into the box yourself."));
            });
        }
    });
}

void CodePage::openFile(const QUrl& file)
{
    open([file] { return ShareCode::readFile(platform::openBytes(file, ShareCode::MostMegabytes)); });
}

void CodePage::open(const std::function<ShareCode::Content()>& readCode)
{
    m_rounds.inbox().read(this, readCode, [this](const OrFault<Inbox::Message>& found) {
        m_fault = found.fault;
        emit faultChanged();
        if (!found.result) {
            Announcer::say(m_fault);
            emit refused(m_fault);
        } else if (m_navigator.page() == this) {
            m_rounds.inbox().show(*found.result);
        }
    });
}

} // namespace dotcade
