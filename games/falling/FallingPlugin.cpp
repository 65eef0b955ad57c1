#include "FallingPlugin.h"

#include "FallingModel.h"
#include "rules/SteadyBot.h"

namespace dotcade::falling {
namespace {

Mode modeWithId(const QString& id)
{
    if (id == "sprint") {
        return Mode::sprint();
    }
    return id == "survival" ? Mode::survival() : Mode::classic();
}

} // namespace

GameInfo FallingPlugin::describe() const
{
    return {.id = "falling",
            .name = tr("Falling Dots"),
            .tagline = tr("Small ones pay the most."),
            .accent = DotColour::Red,
            .order = 1,
            .startsAtOnce = true,
            .views = QUrl("qrc:/qt/qml/Dotcade/Falling/qml/"),
            .modes = {{.id = "classic",
                       .name = tr("Classic"),
                       .rule = tr("Set your own speed, and play until you finish."),
                       .endless = true},
                      {.id = "sprint",
                       .name = tr("Sprint"),
                       .rule = tr("Score as much as you can in 60 seconds.")},
                      {.id = "survival",
                       .name = tr("Survival"),
                       .rule = tr("The dots speed up, and the fifth to escape ends the round.")}},
            .bots = {"steady"}};
}

std::unique_ptr<Rules> FallingPlugin::createRules(const QString& mode, Seed seed) const
{
    return std::make_unique<FallingRules>(modeWithId(mode), seed);
}

std::unique_ptr<GameModel> FallingPlugin::createModel(Round& round, Preferences& preferences) const
{
    return std::make_unique<FallingModel>(round, preferences);
}

std::unique_ptr<Bot> FallingPlugin::createBot(const QString& /*name*/, Seed seed) const
{
    return std::make_unique<SteadyBot>(seed);
}

} // namespace dotcade::falling
