#include "exchange/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace dotcade {

void saveFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
        throw ExchangeError(QCoreApplication::translate("Files", "Cannot write %1: %2.")
                                .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace dotcade
