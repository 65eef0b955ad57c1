#include "Launch.h"

#include "Display.h"
#include "Lifetime.h"
#include "MainWindow.h"
#include "WindowSound.h"
#include "host/Background.h"
#include "kinds/BotRound.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QImageWriter>

namespace dotcade::cli {
namespace {

/// The opening is checked before a display is needed, so that a wrong call is reported as one.
struct Opening {
    QString game;
    QString mode;
    std::optional<Seed> seed;
    /// This is empty if a person plays.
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

platform::Renderer readRenderer(const Arguments& arguments)
{
    const QStringList names = {"auto", "gpu", "software"}; // The enum has the same order.
    return static_cast<platform::Renderer>(names.indexOf(arguments.choice("renderer", names)));
}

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
        {"game", "mode", "seed", "autoplay", "bot", "fullscreen", "size", "renderer", "screenshot"});
    const Opening opening = readOpening(arguments);
    const QString screenshot = arguments.text("screenshot");
    const std::optional<QSize> size = arguments.size();
    const platform::Renderer renderer = readRenderer(arguments);
    choosePlatform(!screenshot.isEmpty());
    platform::prepareForWindows();

    const QGuiApplication application(argc, argv);
    platform::chooseRenderer(renderer);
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
