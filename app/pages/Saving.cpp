#include "Saving.h"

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
            const QString saved =
                QCoreApplication::translate("Saving", "Saved %1.").arg(platform::nameOf(file));
            notices.confirm(fault.isEmpty() ? saved : fault);
        });
}

} // namespace dotcade
