#include "launcher/CodePage.h"

#include "Files.h"
#include "ShareCode.h"
#include "host/Announcer.h"
#include "host/Background.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dotcade {

void CodePage::openCode(const QString& text)
{
    open([text] { return ShareCode::read(text); });
}

void CodePage::openClipboard()
{
    openCode(QGuiApplication::clipboard()->text());
}

void CodePage::openFile(const QUrl& file)
{
    open([file] { return ShareCode::readFile(loadFile(file.toLocalFile(), ShareCode::MostMegabytes)); });
}

void CodePage::open(const std::function<QByteArray()>& readRecord)
{
    const auto read = [readRecord, &catalog = m_catalog] {
        std::optional<SharedRound> shared;
        const QString fault = faultOf([&] { shared.emplace(catalog, readRecord()); });
        return std::pair(shared, fault);
    };
    inBackground(this, read, [this](const auto& found) {
        m_fault = found.second;
        emit faultChanged();
        if (!found.first) {
            Announcer::say(m_fault);
            emit refused(m_fault);
        } else if (m_navigator.page() == this) {
            m_navigator.showResult(*found.first);
        }
    });
}

} // namespace dotcade
