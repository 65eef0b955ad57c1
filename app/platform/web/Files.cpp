#include "Files.h"

#include "web/Bridge.h"

#include <QCoreApplication>
#include <QFile>
#include <QScopeGuard>

namespace dotcade::platform {

namespace {

/// A file must fit the program's memory several times over.
constexpr qint64 MostMegabytesInMemory = 100;
constexpr qint64 Megabyte = 1'000'000;

/// The page puts a picked file here, in the memory that Qt takes for a disk.
constexpr auto PickedFile = "/tmp/picked";

QUrl urlOf(const QString& name, qint64 size = 0)
{
    QUrl url = QUrl::fromLocalFile('/' + name);
    url.setQuery(QString::number(size));
    return url;
}

} // namespace

QByteArray openBytes(const QUrl& file, qint64 mostMegabytes)
{
    const auto unreadable = [&](const QString& cause) {
        return FileError(
            QCoreApplication::translate("Files", "Cannot read %1: %2.").arg(file.fileName(), cause));
    };
    QFile content(PickedFile);
    const auto tidy = qScopeGuard([&] { content.remove(); });
    mostMegabytes = std::min(mostMegabytes, MostMegabytesInMemory);
    if (file.query().toLongLong() > mostMegabytes * Megabyte) {
        throw unreadable(
            QCoreApplication::translate("Files", "it is larger than the limit of %L1 MB").arg(mostMegabytes));
    }
    if (!content.open(QIODevice::ReadOnly)) {
        throw unreadable(QCoreApplication::translate("Files", "the browser did not hand it over"));
    }
    return content.readAll();
}

void saveBytes(const QUrl& file, const QByteArray& content)
{
    const auto address = reinterpret_cast<quintptr>(content.constData());
    bridge::call("download", QJsonObject{{"name", file.fileName()},
                                         {"address", static_cast<qint64>(address)},
                                         {"size", content.size()}});
}

/// No browser says whether a download was saved, and those inside chat apps drop it.
QString describeSaving(const QUrl& file)
{
    return QCoreApplication::translate("Files",
                                       "The browser was given %1. Check that it is among your downloads.")
        .arg(file.fileName());
}

bool promptForFile(const QString& suggestedName, QObject* context,
                   const std::function<void(const QUrl&)>& picked)
{
    if (!suggestedName.isEmpty()) {
        picked(urlOf(suggestedName));
        return true;
    }
    const QJsonObject request{{"path", PickedFile}, {"mostBytes", MostMegabytesInMemory * Megabyte}};
    bridge::ask("pickFile", request, context, [picked](const QJsonValue& file) {
        if (file.isObject()) {
            picked(urlOf(file["name"].toString(), file["size"].toInteger()));
        }
    });
    return true;
}

/// Only one tab runs at a time, so nobody else writes.
void watchFile(const QString& /*path*/, QObject* /*context*/, const std::function<void()>& /*changed*/) {}

} // namespace dotcade::platform
