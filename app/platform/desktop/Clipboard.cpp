#include "Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dotcade::platform {

void share(const QString& text, QObject* /*context*/, const std::function<void(Sharing)>& done)
{
    QGuiApplication::clipboard()->setText(text);
    done(Sharing::Copied);
}

bool hasShareSheet()
{
    return false;
}

QString siteAddress()
{
    return DOTCADE_SITE;
}

void readClipboard(QObject* /*context*/, const std::function<void(const std::optional<QString>&)>& use)
{
    use(QGuiApplication::clipboard()->text());
}

} // namespace dotcade::platform
