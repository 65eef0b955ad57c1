#include "Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace dotcade::platform {

void share(const QString& text, QObject* /*context*/, const std::function<void(Sharing)>& done)
{
    QGuiApplication::clipboard()->setText(text);
    done(Sharing::Copied);
}

void share(const QString& text, const QImage& picture, QObject* /*context*/,
           const std::function<void(Sharing)>& done)
{
    auto* both = new QMimeData;
    both->setImageData(picture);
    both->setText(text);
    QGuiApplication::clipboard()->setMimeData(both);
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
