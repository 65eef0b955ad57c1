#pragma once

#include "OddModel.h"

namespace dotcade::odd {

class OddPlugin : public QObject, public GamePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DotcadeGamePlugin_iid)
    Q_INTERFACES(dotcade::GamePlugin)

public:
    GameInfo describe() const override
    {
        return {
            .id = "odd",
            .name = tr("Odd One"),
            .tagline = tr("One dot is not like the others."),
            .accent = DotColour::Yellow,
            .startsAtOnce = true,
            .views = QUrl("qrc:/qt/qml/Dotcade/Odd/qml/"),
            .modes = {{.id = "quick", .name = tr("Quick"), .rule = tr("Find all you can in 30 seconds.")}},
            .bots = {"keen"}};
    }

    std::unique_ptr<Rules> createRules(const QString& /*mode*/, Seed seed) const override
    {
        return std::make_unique<OddRules>(seed);
    }

    std::unique_ptr<GameModel> createModel(Round& round, Preferences& /*preferences*/) const override
    {
        return std::make_unique<OddModel>(round);
    }

    std::unique_ptr<Bot> createBot(const QString& /*name*/, Seed /*seed*/) const override
    {
        return std::make_unique<OddBot>();
    }
};

} // namespace dotcade::odd
