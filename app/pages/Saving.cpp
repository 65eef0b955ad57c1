#include "Saving.h"

#include "Clipboard.h"
#include "Fault.h"
#include "Files.h"
#include "host/Background.h"

#include <QCoreApplication>

namespace dotcade {

void saveAndTell(Notices& notices, const QUrl& file, const std::function<QByteArray()>& content)
{
    inBackground(
        &notices, [=] { return faultOf([&] { platform::saveBytes(file, content()); }); },
        [&notices, file](const QString& fault) {
            notices.confirm(fault.isEmpty() ? platform::describeSaving(file) : fault);
        });
}

void shareAndTell(Notices& notices, const QString& text, const QString& copied, const QImage& picture)
{
    const auto tell = [&notices, copied](platform::Sharing outcome) {
        if (outcome == platform::Sharing::Copied) {
            notices.confirm(copied);
        } else if (outcome == platform::Sharing::Refused) {
            notices.confirm(QCoreApplication::translate("Saving", "This browser does not let Dotcade copy."));
        }
    };
    picture.isNull() ? platform::share(text, &notices, tell) : platform::share(text, picture, &notices, tell);
}

} // namespace dotcade
