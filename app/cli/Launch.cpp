#include "Launch.h"

#include "Display.h"
#include "Lifetime.h"
#include "MainWindow.h"
#include "Opening.h"
#include "WindowSound.h"
#include "host/Background.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QImageWriter>

namespace dotcade::cli {
namespace {

void choosePlatform(bool forScreenshot)
{
    if (!platform::hasDisplay() && !forScreenshot) {
        throw Failure(Failure::Failed, "There is no display to open a window on. Save a picture with "
                                       "--screenshot FILE, or run on a virtual display with xvfb-run.");
    }
    if (forScreenshot && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

void saveScreenshot(QQuickWindow& window, const ScoreService& scores, const QString& path)
{
    // The opening animations are over by then.
    QEventLoop loop;
    do {
        QTimer::singleShot(600, &loop, &QEventLoop::quit);
        loop.exec();
    } while (!scores.isIdle() || backgroundTasks() > 0);

    QImageWriter writer(path, QFileInfo(path).suffix().isEmpty() ? "png" : "");
    if (!writer.write(window.grabWindow())) {
        throw Failure(Failure::Failed, QString("Cannot write %1: %2.").arg(path, writer.errorString()));
    }
}

void playWithSound(Arcade& arcade, QQuickWindow& window)
{
    WindowSound sound(*arcade.settings(), window);
    QObject::connect(&arcade, &Navigator::sounded, &sound, &WindowSound::play);
    QGuiApplication::exec();
}

} // namespace

int launch(const Arguments& arguments, int& argc, char** argv)
{
    arguments.allowOnly(
        {"game", "mode", "seed", "autoplay", "bot", "fullscreen", "size", "renderer", "screenshot", "open"});
    const Opening opening = Opening::read(arguments);
    const QString screenshot = arguments.text("screenshot");
    const std::optional<QSize> size = arguments.size();
    choosePlatform(!screenshot.isEmpty());
    platform::prepareForWindows();

    const QGuiApplication application(argc, argv);
    platform::chooseRenderer(opening.renderer);
    Arcade arcade(Environment::at(arguments.text("data-dir")));
    opening.applyTo(arcade);

    MainWindow main(arcade);
    if (!main.window()) {
        throw Failure(Failure::Failed,
                      "The interface did not load. Is one of the QML modules above missing?");
    }
    if (screenshot.isEmpty()) {
        platform::quitOnSignals();
        main.show(size, arguments.has("fullscreen"));
        playWithSound(arcade, *main.window());
    } else {
        main.show(size.value_or(arcade.settings()->windowSize()), false);
        saveScreenshot(*main.window(), arcade.scores(), screenshot);
    }
    main.close();
    return 0;
}

} // namespace dotcade::cli
