#include "desktop/LocalFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace dotcade::platform {
namespace {

FileError unreadable(const QString& name, const QString& cause)
{
    return FileError(QCoreApplication::translate("Files", "Cannot read %1: %2.").arg(name, cause));
}

/// Asks the content, since a link can give the store any name.
bool isDatabase(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

} // namespace

QByteArray readAtMost(QIODevice& device, const QString& name, qint64 mostMegabytes)
{
    constexpr qint64 Megabyte = 1'000'000;
    QByteArray content;
    while (std::max<qint64>(device.size(), content.size()) <= mostMegabytes * Megabyte) {
        const QByteArray piece = device.read(Megabyte);
        if (piece.isEmpty()) {
            return content;
        }
        content += piece;
    }
    throw unreadable(
        name,
        QCoreApplication::translate("Files", "it is larger than the limit of %L1 MB").arg(mostMegabytes));
}

QByteArray loadFile(const QString& path, qint64 mostMegabytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable(QDir::toNativeSeparators(path), file.errorString());
    }
    return readAtMost(file, QDir::toNativeSeparators(path), mostMegabytes);
}

void saveFile(const QString& path, const QByteArray& content)
{
    if (isDatabase(path)) {
        throw FileError(QCoreApplication::translate("Files", "%1 is a database. Choose another file.")
                            .arg(QDir::toNativeSeparators(path)));
    }
    QSaveFile file(path);
    const auto unwritable = [&](const QString& cause) {
        return FileError(QCoreApplication::translate("Files", "Cannot write %1: %2.")
                             .arg(QDir::toNativeSeparators(path), cause));
    };
    if (!file.open(QIODevice::WriteOnly)) {
        throw unwritable(file.errorString());
    }
    // Qt 6.4's commit does not report that its own flush failed, and a write that ends early keeps no cause.
    if (file.write(content) != content.size() || !file.flush()) {
        throw unwritable(qt_error_string());
    }
    if (!file.commit()) {
        throw unwritable(file.errorString());
    }
}

} // namespace dotcade::platform
