#include "round/SharePage.h"

#include "Clipboard.h"
#include "Saving.h"
#include "ShareCode.h"

namespace dotcade {

SharePage::SharePage(const Game& game, const StoredRound& round, Notices& notices)
    : Page("round/ShareScreen.qml"), m_notices(notices), m_code(ShareCode::write(round.record)),
      m_summary(game.name() + " · " + game.mode(round.mode).name + " · " +
                game.format(round.mode, round.score))
{
}

QString SharePage::code() const
{
    constexpr qsizetype LongestMessage = 2000;
    return m_code.size() <= LongestMessage ? ShareCode::toLink(m_code, platform::siteAddress()) : QString();
}

bool SharePage::isLink()
{
    return !platform::siteAddress().isEmpty();
}

void SharePage::copy()
{
    shareAndTell(m_notices, ShareCode::toLink(m_code, platform::siteAddress()),
                 isLink() ? tr("The link is copied.") : tr("The code is copied."));
}

void SharePage::save(const QUrl& file)
{
    saveAndTell(m_notices, file, [code = m_code] { return ShareCode::toFile(code); });
}

} // namespace dotcade
