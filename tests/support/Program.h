#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace dotcade::testing {

struct Finished {
    /// -1 for a crash.
    int status = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the real program on this data folder, with no display. On Unix, `prepare` runs in its process first.
inline Finished runDotcade(const QString& dataFolder, const QStringList& arguments,
                           [[maybe_unused]] const std::function<void()>& prepare = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(prepare);
#endif
    process.start(QCoreApplication::applicationDirPath() + "/dotcade",
                  QStringList{"--data-dir", dataFolder} + arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace dotcade::testing
