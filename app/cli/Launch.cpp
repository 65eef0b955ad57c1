#include "Launch.h"

#include "MainWindow.h"
#include "Process.h"
#include "QuitSignals.h"
#include "Renderer.h"
#include "WindowSound.h"
#include "host/Background.h"
#include "kinds/BotRound.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QImageWriter>

#include <cstdlib>
#include <future>

namespace dotcade::cli {
namespace {

/// What to open first. Checked before a display is needed, so a wrong call is reported as one.
struct Opening {
    QString game;
    QString mode;
    std::optional<Seed> seed;
    /// Empty if the person plays.
    QString bot;
};

Opening readOpening(const Arguments& arguments)
{
    const GameCatalog catalog;
    Opening opening{.seed = arguments.seed()};
    const Game* game = arguments.game(catalog);
    if (!game && arguments.has("mode")) {
        throw Failure(Failure::WrongCall,
                      QString("--mode needs --game. Choose from: %1.").arg(catalog.ids().join(", ")));
    }
    if (arguments.has("bot") && !arguments.has("autoplay")) {
        throw Failure(Failure::WrongCall, "--bot needs --autoplay.");
    }
    game = !game && arguments.has("autoplay") ? catalog.games().first() : game;
    if (game) {
        opening.game = game->id();
        opening.mode = arguments.mode(*game);
        opening.bot = arguments.has("autoplay") ? arguments.choice("bot", game->bots(opening.mode)) : "";
    }
    return opening;
}

Renderer readRenderer(const Arguments& arguments)
{
    const QStringList names = {"auto", "gpu", "software"}; // In the order of the enum.
    return static_cast<Renderer>(names.indexOf(arguments.choice("renderer", names)));
}

void choosePlatform(bool forScreenshot)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN) && !defined(Q_OS_ANDROID)
    const bool hasDisplay =
        std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
    if (!hasDisplay && !forScreenshot) {
        throw Failure(Failure::Failed, "There is no display to open a window on. Save a picture with "
                                       "--screenshot FILE, or run on a virtual display with xvfb-run.");
    }
#endif
    if (forScreenshot && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

void saveScreenshot(QQuickWindow& window, const ScoreService& scores, const QString& path)
{
    // Long enough for the opening animations.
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

int runWithSound(Arcade& arcade, QQuickWindow& window)
{
    WindowSound sound(*arcade.settings(), window);
    QObject::connect(&arcade, &Navigator::sounded, &sound, &WindowSound::play);
    static const int status = QGuiApplication::exec();
    if (!sound.stop()) {
        // Qt Multimedia's static destructors would wait for the frozen server. This runs just before them,
        // when main() has returned and everything of ours is saved and destroyed.
        std::atexit([] { std::_Exit(status); });
    }
    return status;
}

} // namespace

int launch(const Arguments& arguments, int& argc, char** argv)
{
    arguments.allowOnly(
        {"game", "mode", "seed", "autoplay", "bot", "fullscreen", "size", "renderer", "screenshot"});
    const Opening opening = readOpening(arguments);
    const QString screenshot = arguments.text("screenshot");
    const std::optional<QSize> size = arguments.size();
    const Renderer renderer = readRenderer(arguments);
    choosePlatform(!screenshot.isEmpty());
    prepareProcess();

    const QGuiApplication application(argc, argv);
    // Otherwise the first text waits for the list of fonts, which another core can read while the QML loads.
    [[maybe_unused]] const std::future fonts =
        std::async(std::launch::async, [] { QFontDatabase::families(); });
    chooseRenderer(renderer);
    Arcade arcade(Environment::at(arguments.text("data-dir")));
    arcade.setChosenSeed(opening.seed);
    if (Game* game = arcade.catalog()->find(opening.game); game && opening.bot.isEmpty()) {
        arcade.rounds()->open(*game, opening.mode);
    } else if (game) {
        arcade.rounds()->start(*game, opening.mode,
                               std::make_unique<BotRound>(*game, opening.bot, opening.seed));
    }
    MainWindow main(arcade);
    if (!main.window()) {
        throw Failure(Failure::Failed,
                      "The interface did not load. Is one of the QML modules above missing?");
    }
    if (screenshot.isEmpty()) {
        quitOnSignals();
        main.show(size, arguments.has("fullscreen"));
        return runWithSound(arcade, *main.window());
    }
    main.show(size.value_or(arcade.settings()->windowSize()), false);
    saveScreenshot(*main.window(), arcade.scores(), screenshot);
    return 0;
}

} // namespace dotcade::cli
