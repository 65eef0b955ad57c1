#include "round/SharePage.h"

#include "Clipboard.h"
#include "Files.h"
#include "Saving.h"
#include "ShareCode.h"
#include "host/Announcer.h"
#include "host/Background.h"

namespace dotcade {

namespace {

constexpr qsizetype LongestMessage = 2000;

} // namespace

SharePage::SharePage(Postcard card, Notices& notices)
    : Page("round/ShareScreen.qml"), m_card(std::move(card)), m_notices(notices)
{
    m_results.setRows(m_card.results);
    if (!m_card.unprovedLevel.isEmpty()) {
        inBackground(this, std::bind_front(&GamePlugin::prove, &m_card.game->plugin(), m_card.unprovedLevel),
                     [this](const LevelProof& proof) {
                         if (proof.isSolvable == false) {
                             m_warning = tr("This puzzle has no solution, so your friend cannot finish it.");
                             Announcer::say(m_warning);
                             emit warned();
                         }
                     });
    }
}

QString SharePage::code() const
{
    return m_card.code.size() <= LongestMessage ? ShareCode::toLink(m_card.code, platform::siteAddress())
                                                : QString();
}

bool SharePage::isLink()
{
    return !platform::siteAddress().isEmpty();
}

void SharePage::copy()
{
    shareAndTell(m_notices, ShareCode::toLink(m_card.code, platform::siteAddress()),
                 isLink() ? tr("The link is copied.") : tr("The code is copied."));
}

void SharePage::save(const QUrl& file)
{
    saveAndTell(m_notices, file, [code = m_card.code] { return ShareCode::toFile(code); });
}

void SharePage::sendPicture(const QImage& picture)
{
    const QString site = platform::siteAddress();
    const QString link =
        m_card.pictureCode.size() <= LongestMessage ? ShareCode::toLink(m_card.pictureCode, site) : site;
    shareAndTell(m_notices, ("Dotcade · " + summary() + ' ' + link).trimmed(),
                 tr("The picture and its line of text are copied."), picture);
}

void SharePage::savePicture(const QImage& picture, const QUrl& file)
{
    saveAndTell(m_notices, file, [picture] { return platform::toPng(picture); });
}

} // namespace dotcade
