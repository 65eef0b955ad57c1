#include "Saving.h"

#include "Files.h"
#include "host/Background.h"

#include <QCoreApplication>
#include <QDir>

namespace dotcade {

void saveAndTell(Notices& notices, const QUrl& file, const std::function<QByteArray()>& content)
{
    const QString path = file.toLocalFile();
    inBackground(
        &notices, [=] { return faultOf([&] { saveFile(path, content()); }); },
        [&notices, path](const QString& fault) {
            const QString saved =
                QCoreApplication::translate("Saving", "Saved %1.").arg(QDir::toNativeSeparators(path));
            notices.confirm(fault.isEmpty() ? saved : fault);
        });
}

} // namespace dotcade
