#include "Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dotcade::platform {

void share(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

void readClipboard(QObject* /*context*/, const std::function<void(const QString&)>& use)
{
    use(QGuiApplication::clipboard()->text());
}

} // namespace dotcade::platform
