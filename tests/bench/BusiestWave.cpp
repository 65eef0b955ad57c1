// busiest_wave [DATA-FOLDER]: the whole program, from the start of the wave with the most dots among all that
// the strongest rival gets through on the first seeds. Without a folder, it prints that wave's bot, seed and
// start in milliseconds.

#include "Display.h"
#include "MainWindow.h"
#include "Simulation.h"
#include "Work.h"
#include "core/Replay.h"
#include "kinds/BotRound.h"
#include "round/RoundPage.h"
#include "rules/waves/WavesRules.h"

#include <QGuiApplication>

using namespace dotcade;
using namespace dotcade::falling;

namespace {

constexpr Seed Seeds = 20;

struct Scene {
    RoundRecord record;
    Millis start = 0;
    std::size_t dots = 0;
};

std::size_t dotsIn(const Wave& wave)
{
    std::size_t dots = 0;
    for (const Formation& formation : wave.formations) {
        dots += formation.spots.size();
    }
    return dots;
}

Scene findBusiest(const Game& game, const QString& bot)
{
    Scene busiest;
    for (Seed seed = 1; seed <= Seeds; ++seed) {
        Scene scene{recordOfBot(game, "waves", bot, seed)};
        WavesRules rules(seed);
        int wave = 0;
        replay(rules, scene.record, [&] {
            if (std::exchange(wave, rules.wave().number) != rules.wave().number) {
                busiest = scene.dots > busiest.dots ? scene : busiest;
                scene.start = rules.now();
                scene.dots = dotsIn(rules.wave());
            }
        });
    }
    return busiest;
}

} // namespace

int main(int argc, char** argv)
{
    platform::chooseWorkForm(platform::WorkForm::Threads);
    platform::prepareForWindows();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const GameCatalog catalog;
    const QString bot = catalog.find("falling")->mode("waves").rivals.last().bot;
    const Scene scene = findBusiest(*catalog.find("falling"), bot);
    if (arguments.size() < 2) {
        QTextStream(stdout) << bot << ' ' << scene.record.seed << ' ' << scene.start << '\n';
        return 0;
    }

    platform::chooseRenderer(platform::Renderer::Software);
    Arcade arcade(Environment::at(arguments[1]));
    Game& game = *arcade.catalog()->find("falling");
    arcade.rounds()->start(game, "waves", std::make_unique<BotRound>(game, bot, std::nullopt));
    Round& round = *dynamic_cast<RoundPage&>(*arcade.page()).round();
    round.watch(scene.record, scene.start);
    round.resume();

    MainWindow main(arcade);
    main.show(QSize(960, 680), false);
    return QGuiApplication::exec();
}
