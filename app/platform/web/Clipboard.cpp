#include "Clipboard.h"

#include "Files.h"
#include "web/Bridge.h"

namespace dotcade::platform {

namespace {

void askToShare(const QJsonObject& content, QObject* context, const std::function<void(Sharing)>& done)
{
    bridge::ask("share", content, context, [done](const QJsonValue& outcome) {
        done(outcome == "copied"   ? Sharing::Copied
             : outcome == "handed" ? Sharing::Handed
                                   : Sharing::Refused);
    });
}

} // namespace

void share(const QString& text, QObject* context, const std::function<void(Sharing)>& done)
{
    askToShare({{"text", text}}, context, done);
}

void share(const QString& text, const QImage& picture, QObject* context,
           const std::function<void(Sharing)>& done)
{
    askToShare({{"text", text}, {"png", QString::fromLatin1(toPng(picture).toBase64())}}, context, done);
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
