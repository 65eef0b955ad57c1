#pragma once

#include <QBuffer>
#include <QImage>
#include <QObject>
#include <QUrl>

/// These calls open and save the files that the player picks.
namespace dotcade::platform {

/// The message is a whole sentence for the player.
struct FileError : std::exception {
    explicit FileError(QString message) : message(std::move(message)) {}

    QString message;
};

/// Throws FileError.
QByteArray openBytes(const QUrl& file, qint64 mostMegabytes);

/// Replaces the file whole or not at all, and never a score store. It throws FileError.
void saveBytes(const QUrl& file, const QByteArray& content);

inline QByteArray toPng(const QImage& picture)
{
    QBuffer file;
    picture.save(&file, "PNG");
    return file.data();
}

/// Tells the player what became of a file that `saveBytes` took.
QString describeSaving(const QUrl& file);

/// Has the system ask for a file to open or, given a name, to save. It returns false if the system leaves
/// that to the program. `picked` is not called if the player cancels.
bool promptForFile(const QString& suggestedName, QObject* context,
                   const std::function<void(const QUrl&)>& picked);

/// Calls `changed` whenever another program may have written the file, which need not exist yet.
void watchFile(const QString& path, QObject* context, const std::function<void()>& changed);

} // namespace dotcade::platform
