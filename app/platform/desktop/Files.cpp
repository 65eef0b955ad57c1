#include "Files.h"

#include "desktop/LocalFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileSystemWatcher>

namespace dotcade::platform {

QByteArray openBytes(const QUrl& file, qint64 mostMegabytes)
{
    return loadFile(file.toLocalFile(), mostMegabytes);
}

void saveBytes(const QUrl& file, const QByteArray& content)
{
    saveFile(file.toLocalFile(), content);
}

QString describeSaving(const QUrl& file)
{
    return QCoreApplication::translate("Files", "Saved %1.")
        .arg(QDir::toNativeSeparators(file.toLocalFile()));
}

bool promptForFile(const QString& /*suggestedName*/, QObject* /*context*/,
                   const std::function<void(const QUrl&)>& /*picked*/)
{
    return false;
}

void watchFile(const QString& path, QObject* context, const std::function<void()>& changed)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder); // Only a folder that exists can be watched.
    auto* watcher = new QFileSystemWatcher({folder, path}, context);
    const auto tell = [=] {
        watcher->addPath(path); // A file that is replaced is no longer watched.
        changed();
    };
    QObject::connect(watcher, &QFileSystemWatcher::fileChanged, context, tell);
    QObject::connect(watcher, &QFileSystemWatcher::directoryChanged, context, tell);
}

} // namespace dotcade::platform
