#include "ReactionPlugin.h"

#include "ReactionModel.h"
#include "rules/SingleProtocol.h"
#include "rules/SteadyBot.h"

namespace dotcade::reaction {

GameInfo ReactionPlugin::describe() const
{
    return {.id = "reaction",
            .name = tr("Reaction"),
            .tagline = tr("Wait for green, then press."),
            .accent = DotColour::Green,
            .order = 2,
            .unit = tr("ms"),
            .lowerIsBetter = true,
            .views = QUrl("qrc:/qt/qml/Dotcade/Reaction/qml/"),
            .modes = {{.id = "single",
                       .name = tr("Single"),
                       .rule = tr("One try: press as soon as the green box appears."),
                       .resultsInPlace = true}},
            .bots = {"steady"}};
}

std::unique_ptr<Rules> ReactionPlugin::createRules(const QString& /*mode*/, Seed seed) const
{
    return std::make_unique<ReactionRules>(std::make_unique<SingleProtocol>(), seed);
}

std::unique_ptr<GameModel> ReactionPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    return std::make_unique<ReactionModel>(round);
}

std::unique_ptr<Bot> ReactionPlugin::createBot(const QString& /*name*/, Seed seed) const
{
    return std::make_unique<SteadyBot>(seed);
}

} // namespace dotcade::reaction
