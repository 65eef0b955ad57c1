#include "Lifetime.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace dotcade::platform {

void whenAboutToStop(QObject* context, const std::function<void()>& save)
{
    const auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance());
    if (!application) {
        return;
    }
    // The user is logging out.
    QObject::connect(application, &QGuiApplication::commitDataRequest, context, save);
    QObject::connect(application, &QGuiApplication::applicationStateChanged, context,
                     [save](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden) {
                             save();
                         }
                     });
}

void quitOnSignals()
{
#ifdef Q_OS_UNIX
    // A handler may call next to nothing, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });

    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) {
            continue; // As under nohup.
        }
        action.sa_handler = [](int) {
            const int interrupted = errno;
            [[maybe_unused]] const ssize_t written = write(ends[1], "q", 1);
            errno = interrupted;
        };
        // A second Ctrl+C ends the program at once.
        action.sa_flags = number == SIGINT ? SA_RESTART | SA_RESETHAND : SA_RESTART;
        sigaction(number, &action, nullptr);
    }
#endif
}

void surviveFileSizeLimit()
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace dotcade::platform
