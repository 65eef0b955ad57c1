#include "FallingPlugin.h"

#include "FallingModel.h"
#include "rules/SteadyBot.h"
#include "rules/waves/MasherBot.h"
#include "waves/WavesModel.h"

namespace dotcade::falling {
namespace {

BotFactory steadyBot(Rung rung)
{
    return [=](Seed seed) { return std::make_unique<SteadyBot>(seed, rung.dexterity); };
}

BotFactory wavesBot(Rung rung)
{
    return [=](Seed seed) { return std::make_unique<WavesBot>(seed, rung.dexterity, rung.tactics); };
}

Factories fallingFactories(Mode mode)
{
    return {
        .rules = [=](Seed seed) { return std::make_unique<FallingRules>(mode, seed); },
        .model = [](Round& round,
                    Preferences& preferences) { return std::make_unique<FallingModel>(round, preferences); },
        .bots = {{"steady", steadyBot({})}}};
}

Factories wavesFactories(int firstWave = 1, std::optional<Millis> timeLimit = {})
{
    return {.rules = [=](Seed seed) { return std::make_unique<WavesRules>(seed, firstWave, timeLimit); },
            .model = [](Round& round, Preferences&) { return std::make_unique<WavesModel>(round); },
            .bots = {{"steady", wavesBot({})},
                     {"clever", wavesBot({.tactics = CleverTactics})},
                     {"masher", [](Seed seed) { return std::make_unique<MasherBot>(seed); }}}};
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
                       .invitation = "waves",
                       .factories = fallingFactories(Mode::classic())},
                      {.id = "sprint",
                       .name = tr("Sprint"),
                       .rule = tr("Score as much as you can in 60 seconds."),
                       .medals = medalsOf(SprintLadder),
                       .rivals = rivals(SprintLadder, steadyBot),
                       .countdown = true,
                       .factories = fallingFactories(Mode::sprint())},
                      {.id = "survival",
                       .name = tr("Survival"),
                       .rule = tr("The dots speed up, and the fifth to escape ends the round."),
                       .medals = medalsOf(SurvivalLadder),
                       .rivals = rivals(SurvivalLadder, steadyBot),
                       .countdown = true,
                       .factories = fallingFactories(Mode::survival())},
                      {.id = "waves",
                       .name = tr("Waves"),
                       .rule = tr("Let no dot escape, and keep a streak going to multiply your points."),
                       .medals = medalsOf(WavesLadder),
                       .rivals = rivals(WavesLadder, wavesBot),
                       .countdown = true,
                       .viewPrefix = "Waves",
                       .factories = wavesFactories()},
                      {.id = "rush",
                       .name = tr("Rush"),
                       .rule = tr("One minute of the hard waves. A dot that escapes breaks your streak."),
                       .medals = medalsOf(RushLadder),
                       .rivals = rivals(RushLadder, wavesBot),
                       .countdown = true,
                       .viewPrefix = "Waves",
                       .factories = wavesFactories(WavesRules::RushWave, WavesRules::RushTime),
                       .requirement = Requirement{"waves", 2}}},
            .firstMode = "waves"};
}

QList<RivalInfo> FallingPlugin::rivals(const Ladder& ladder, BotFactory (*botOn)(Rung))
{
    return {{"feather", tr("Feather"), botOn(ladder[0])},
            {"leaf", tr("Leaf"), botOn(ladder[1])},
            {"acorn", tr("Acorn"), botOn(ladder[2])},
            {"pebble", tr("Pebble"), botOn(ladder[3])},
            {"meteor", tr("Meteor"), botOn(ladder[4])}};
}

} // namespace dotcade::falling
