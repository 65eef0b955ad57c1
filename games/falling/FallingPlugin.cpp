#include "FallingPlugin.h"

#include "FallingModel.h"
#include "Rivals.h"
#include "rules/SteadyBot.h"
#include "rules/waves/MasherBot.h"
#include "waves/WavesModel.h"

namespace dotcade::falling {
namespace {

Mode modeWithId(const QString& id)
{
    if (id == "sprint") {
        return Mode::sprint();
    }
    return id == "survival" ? Mode::survival() : Mode::classic();
}

const Ladder& ladderOf(const QString& mode)
{
    if (mode == "waves") {
        return WavesLadder;
    }
    return mode == "sprint" ? SprintLadder : SurvivalLadder;
}

QList<int> medalsOf(const Ladder& ladder)
{
    QList<int> medals;
    std::ranges::transform(ladder, std::back_inserter(medals), &Rung::medal);
    return medals;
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
                       .endless = true,
                       .medals = {25, 150, 500, 1200, 3000},
                       .countIn = true,
                       .invitation = "waves"},
                      {.id = "sprint",
                       .name = tr("Sprint"),
                       .rule = tr("Score as much as you can in 60 seconds."),
                       .medals = medalsOf(SprintLadder),
                       .rivals = rivals(),
                       .countdown = true},
                      {.id = "survival",
                       .name = tr("Survival"),
                       .rule = tr("The dots speed up, and the fifth to escape ends the round."),
                       .medals = medalsOf(SurvivalLadder),
                       .rivals = rivals(),
                       .countdown = true},
                      {.id = "waves",
                       .name = tr("Waves"),
                       .rule = tr("Let no dot escape, and keep a streak going to multiply your points."),
                       .medals = medalsOf(WavesLadder),
                       .rivals = rivals(),
                       .countdown = true,
                       .viewPrefix = "Waves",
                       .bots = {"steady", "clever", "masher"}}},
            .bots = {"steady"}};
}

std::unique_ptr<Rules> FallingPlugin::createRules(const QString& mode, Seed seed) const
{
    if (mode == "waves") {
        return std::make_unique<WavesRules>(seed);
    }
    return std::make_unique<FallingRules>(modeWithId(mode), seed);
}

std::unique_ptr<GameModel> FallingPlugin::createModel(Round& round, Preferences& preferences) const
{
    if (round.mode().id == "waves") {
        return std::make_unique<WavesModel>(round);
    }
    return std::make_unique<FallingModel>(round, preferences);
}

std::unique_ptr<Bot> FallingPlugin::createBot(const QString& /*name*/, Seed seed) const
{
    return std::make_unique<SteadyBot>(seed);
}

std::unique_ptr<Bot> FallingPlugin::createBotFor(const QString& mode, const QString& name, Seed seed) const
{
    if (name == "masher") {
        return std::make_unique<MasherBot>(seed);
    }
    Rung skill{.tactics = name == "clever" ? CleverTactics : Tactics()};
    const QList<RivalInfo> all = rivals();
    if (const auto rival = std::ranges::find(all, name, &RivalInfo::bot); rival != all.end()) {
        skill = ladderOf(mode)[rival - all.begin()];
    }
    if (mode == "waves") {
        return std::make_unique<WavesBot>(seed, skill.dexterity, skill.tactics);
    }
    return std::make_unique<SteadyBot>(seed, skill.dexterity);
}

QList<RivalInfo> FallingPlugin::rivals()
{
    return {{"feather", tr("Feather")},
            {"leaf", tr("Leaf")},
            {"acorn", tr("Acorn")},
            {"pebble", tr("Pebble")},
            {"meteor", tr("Meteor")}};
}

} // namespace dotcade::falling
