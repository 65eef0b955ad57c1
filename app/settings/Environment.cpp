#include "Environment.h"

#include <QDir>
#include <QStandardPaths>

namespace dotcade {

Environment Environment::at(const QString& dataFolder)
{
    const auto folder = [&](QStandardPaths::StandardLocation standard) {
        return QDir(dataFolder.isEmpty() ? QStandardPaths::writableLocation(standard) : dataFolder);
    };
    return {.scoresFolder = folder(QStandardPaths::AppDataLocation).absolutePath(),
            .settingsFile = folder(QStandardPaths::AppConfigLocation).absoluteFilePath("settings.ini")};
}

} // namespace dotcade
