#include "Studio.h"
#include "board/Layout.h"
#include "rules/ConnectRules.h"
#include "rules/Strategies.h"
#include "ui/Screens.h"

#include <QDir>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

constexpr Millis UntilAtRest = 1000;

/// Fills the launcher's cards with scores that the bots earn.
void playEveryGame(Studio& app)
{
    for (const Game* game : app.arcade().catalog()->games()) {
        app.open(game->id(), game->waysIn().first() == TheLevels ? "paths-1" : game->waysIn().first());
        playFor(app, 50'000);
        playToTheEnd(app);
        app.arcade().back();
    }
}

const connect::Board& boardOf(Studio& app)
{
    return static_cast<const connect::ConnectRules&>(app.round().rules()).board();
}

connect::Path bestPath(Studio& app)
{
    Random ties(1);
    return connect::greedyMove(boardOf(app), {}, ties);
}

/// Plays an endless round until the best move is a loop.
void playUpToALoop(Studio& app)
{
    app.round().start();
    while (!boardOf(app).clearingOf(bestPath(app)).byLoop) {
        app.round().submit(connect::toCommand(bestPath(app)));
    }
    app.wait(2 * UntilAtRest);
}

/// Drags along the best path, and returns where the pointer is still held.
QPointF drawBestPath(Studio& app)
{
    const connect::Path path = bestPath(app);
    QPointF pointer = connect::centreOf(path.front());
    app.press(pointer);
    for (const connect::Cell cell : path) {
        for (const QPointF next : {(pointer + connect::centreOf(cell)) / 2, connect::centreOf(cell)}) {
            pointer = next;
            app.move(pointer);
            app.wait(50);
        }
    }
    return pointer;
}

} // namespace

/// Each slot makes a picture of docs/images. `./run pictures` runs them all.
class Pictures : public QObject {
    Q_OBJECT

private slots:
    void launcher()
    {
        Studio app;
        playEveryGame(app);
        app.wait(UntilAtRest);
        app.save("launcher");
    }

    void korean()
    {
        Studio app("dark");
        app.arcade().settings()->setLanguage("ko");
        playEveryGame(app);
        app.wait(UntilAtRest);
        app.save("korean");
    }

    void levels()
    {
        Studio app("light", {390, 680});
        for (const char* level : {"paths-1", "paths-2", "paths-3", "paths-6", "paths-7", "gravity-1"}) {
            app.open("connect", level);
            playToTheEnd(app);
            app.arcade().back();
        }
        QVERIFY(tapMode(app, "Puzzles"));
        app.wait(UntilAtRest);
        app.save("levels");
    }

    void editor()
    {
        Studio app;
        QVERIFY(tapMode(app, "Make a puzzle"));
        qobject_cast<ToolPage*>(app.arcade().page())->model()->paste(".@..@./rbggbr/rb##br/yBggBy/yyrrpp");
        app.wait(UntilAtRest);
        app.save("editor");
    }

    void falling()
    {
        Studio app("dark");
        app.open("falling", "sprint");
        playFor(app, 20'000);
        app.wait(3000);
        app.save("falling");
    }

    void reaction()
    {
        Studio app;
        app.open("reaction", "single");
        playToTheEnd(app);
        app.wait(UntilAtRest);
        app.save("reaction");
    }

    void connectLoop()
    {
        Studio app;
        app.open("connect", "endless", 2);
        playUpToALoop(app);
        drawBestPath(app);
        app.wait(UntilAtRest);
        app.save("connect");
    }

    void puzzle()
    {
        Studio app;
        app.open("connect", "mixtures-9");
        QVERIFY(app.tap("Hint") && app.tap("Hint"));
        app.wait(UntilAtRest);
        app.save("puzzle");
    }

    void race()
    {
        Studio app("dark");
        app.arcade().rounds()->raceBot(*app.arcade().catalog()->find("connect"), "moves", "ribbon");
        playFor(app, 15'000);
        app.wait(2 * UntilAtRest);
        app.save("race");
    }

    void play()
    {
        Studio app("light", {720, 510});
        app.open("connect", "endless", 2);
        playUpToALoop(app);
        app.startFilm();
        for (int move = 0; move < 4; ++move) {
            const QPointF end = drawBestPath(app);
            app.wait(200);
            app.release(end);
            app.wait(800);
        }
        app.saveFilm("play");
    }

    /// Not for the manual, but to look over after a change. They go beside the build.
    void everyScreen_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textSize");
        for (const QSize size : {QSize(960, 680), QSize(390, 844), QSize(844, 390), QSize(360, 640)}) {
            for (const auto& [theme, language] : {std::pair("light", "en"), {"dark", "en"}, {"dark", "ko"}}) {
                QTest::addRow("%dx%d-%s-%s", size.width(), size.height(), theme, language)
                    << size << theme << language << 100;
            }
            QTest::addRow("%dx%d-large", size.width(), size.height()) << size << "light"
                                                                      << "en" << 200;
        }
    }
    void everyScreen()
    {
        QFETCH(QSize, size);
        QFETCH(QString, theme);
        QFETCH(QString, language);
        QFETCH(int, textSize);
        const QDir folder(QCoreApplication::applicationDirPath() + "/../screens/" + QTest::currentDataTag());
        QVERIFY(folder.mkpath("."));
        Studio app(theme, size);
        app.arcade().settings()->setLanguage(language);
        app.arcade().settings()->setTextSize(textSize);
        app.arcade().settings()->setReducedMotion(true);
        visitEveryScreen(app, [&](QString screen) { app.save(folder.filePath(screen.replace('/', ' '))); });
    }
};

QTEST_MAIN(Pictures)
#include "Pictures.moc"
