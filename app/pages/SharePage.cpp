#include "pages/SharePage.h"

#include "exchange/ShareCode.h"
#include "pages/Saving.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dotcade {

SharePage::SharePage(Notices& notices, const QByteArray& record, QString summary)
    : Page("ShareScreen.qml"), m_notices(notices), m_code(ShareCode::write(record)),
      m_summary(std::move(summary))
{
}

QString SharePage::code() const
{
    constexpr qsizetype LongestMessage = 2000;
    return m_code.size() <= LongestMessage ? m_code : QString();
}

void SharePage::copy()
{
    QGuiApplication::clipboard()->setText(m_code);
    m_notices.confirm(tr("The code is copied."));
}

void SharePage::save(const QUrl& file)
{
    saveAndTell(m_notices, file, [code = m_code] { return ShareCode::toFile(code); });
}

} // namespace dotcade
