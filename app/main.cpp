#include "Commands.h"
#include "Language.h"
#include "Launch.h"
#include "Output.h"
#include "QuitSignals.h"
#include "Work.h"

#ifdef DOTCADE_FREEDESKTOP
#include "DesktopScheme.h"

#include <QDBusConnection>
#include <QGuiApplication>
#endif

using namespace dotcade::cli;

namespace {

/// Asks as soon as the application exists, so that the answer comes while the interface loads.
void followDesktopScheme()
{
#ifdef DOTCADE_FREEDESKTOP
    qAddPreRoutine([] {
        if (const QString platform = QGuiApplication::platformName();
            platform == "xcb" || platform.startsWith("wayland")) {
            new dotcade::DesktopScheme(QDBusConnection::sessionBus(), qGuiApp);
        }
    });
#endif
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("dotcade");
    QCoreApplication::setApplicationVersion(DOTCADE_VERSION);
    surviveFileSizeLimit();
    dotcade::platform::chooseWorkForm(dotcade::platform::WorkForm::Threads);
    QStringList words;
    for (const char* word : std::span(argv, argc)) {
        words.append(QString::fromLocal8Bit(word));
    }

    try {
        const Arguments arguments(words);
        if (arguments.has("help")) {
            print(Arguments::usage());
        } else if (arguments.has("version")) {
            print("dotcade " + QCoreApplication::applicationVersion() + '\n');
        } else if (arguments.command().isEmpty()) {
            followDesktopScheme();
            return launch(arguments, argc, argv);
        } else {
            const QCoreApplication application(argc, argv);
            const dotcade::Language english("en"); // For its plural forms.
            runCommand(arguments);
        }
        return 0;
    } catch (const Failure& failure) {
        printMessage(failure.message);
        return failure.status;
    }
}
