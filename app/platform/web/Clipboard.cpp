#include "Clipboard.h"

#include "web/Bridge.h"

namespace dotcade::platform {

void share(const QString& text, QObject* context, const std::function<void(Sharing)>& done)
{
    bridge::ask("share", text, context, [done](const QJsonValue& outcome) {
        done(outcome == "copied"   ? Sharing::Copied
             : outcome == "handed" ? Sharing::Handed
                                   : Sharing::Refused);
    });
}

bool hasShareSheet()
{
    return bridge::call("hasShareSheet").toBool();
}

void readClipboard(QObject* context, const std::function<void(const std::optional<QString>&)>& use)
{
    bridge::ask("readClipboard", {}, context, [use](const QJsonValue& text) {
        use(text.isString() ? std::optional(text.toString()) : std::nullopt);
    });
}

QString siteAddress()
{
    return bridge::call("siteAddress").toString();
}

} // namespace dotcade::platform
