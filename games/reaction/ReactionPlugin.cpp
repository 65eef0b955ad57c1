#include "ReactionPlugin.h"

#include "ReactionModel.h"
#include "TrialTable.h"
#include "rules/SteadyBot.h"

namespace dotcade::reaction {

GameInfo ReactionPlugin::describe() const
{
    return {
        .id = "reaction",
        .name = tr("Reaction"),
        .tagline = tr("Wait for green, then press."),
        .accent = DotColour::Green,
        .order = 2,
        .unit = tr("ms"),
        .lowerIsBetter = true,
        .resumable = false,
        .challengeMode = "series",
        .views = QUrl("qrc:/qt/qml/Dotcade/Reaction/qml/"),
        .modes = {{.id = "single",
                   .name = tr("Single"),
                   .rule = tr("One try: press as soon as the green box appears."),
                   .resultsInPlace = true},
                  {.id = "series", .name = tr("Series"), .rule = tr("Five tries. Their mean is your score.")},
                  {.id = "gonogo",
                   .name = tr("Go/No-Go"),
                   .rule = tr("20 tries: press on green, but leave the stop sign alone.")},
                  {.id = "choice",
                   .name = tr("Choice"),
                   .rule = tr("20 tries: press the one of four boxes that lights.")},
                  {.id = "vigilance",
                   .name = tr("Vigilance"),
                   .rule = tr("Stay alert for three minutes, and press at every green box.")}},
        .bots = {"steady"},
        .trialColumns = trialColumns()};
}

std::unique_ptr<Rules> ReactionPlugin::createRules(const QString& mode, Seed seed) const
{
    return std::make_unique<ReactionRules>(protocolOf(mode.toStdString()), seed);
}

std::unique_ptr<GameModel> ReactionPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    return std::make_unique<ReactionModel>(round);
}

std::unique_ptr<Bot> ReactionPlugin::createBot(const QString& /*name*/, Seed seed) const
{
    return std::make_unique<SteadyBot>(seed);
}

QList<QVariantList> ReactionPlugin::trials(const Rules& rules) const
{
    return trialRows(static_cast<const ReactionRules&>(rules).trials());
}

} // namespace dotcade::reaction
