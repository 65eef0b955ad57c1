#include "OddPlugin.h"

#include "OddModel.h"

namespace dotcade::odd {

GameInfo OddPlugin::describe() const
{
    return {.id = "odd",
            .name = tr("Odd One"),
            .tagline = tr("One dot is not like the others."),
            .accent = DotColour::Yellow,
            .startsAtOnce = true,
            .views = QUrl("qrc:/qt/qml/Dotcade/Odd/qml/"),
            .modes = {{.id = "quick", .name = tr("Quick"), .rule = tr("Find all you can in 30 seconds.")}},
            .bots = {"keen"}};
}

std::unique_ptr<Rules> OddPlugin::createRules(const QString& /*mode*/, Seed seed) const
{
    return std::make_unique<OddRules>(seed);
}

std::unique_ptr<GameModel> OddPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    return std::make_unique<OddModel>(round);
}

std::unique_ptr<Bot> OddPlugin::createBot(const QString& /*name*/, Seed /*seed*/) const
{
    return std::make_unique<OddBot>();
}

} // namespace dotcade::odd
