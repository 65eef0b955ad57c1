#include "ReactionPlugin.h"

#include "DuelModel.h"
#include "ReactionModel.h"
#include "TrialTable.h"
#include "rules/DuelBot.h"
#include "rules/SteadyBot.h"

namespace dotcade::reaction {
namespace {

Factories trialFactories(const Protocol& protocol)
{
    return {.rules = [&protocol](Seed seed) { return std::make_unique<ReactionRules>(protocol, seed); },
            .model = [](Round& round, Preferences&) { return std::make_unique<ReactionModel>(round); },
            .bots = {{"steady", [](Seed seed) { return std::make_unique<SteadyBot>(seed); }}}};
}

Factories duelFactories()
{
    return {.rules = [](Seed seed) { return std::make_unique<DuelRules>(seed); },
            .model = [](Round& round, Preferences&) { return std::make_unique<DuelModel>(round); },
            .bots = {{"steady", [](Seed seed) { return std::make_unique<DuelBot>(seed); }}}};
}

} // namespace

GameInfo ReactionPlugin::describe() const
{
    return {.id = "reaction",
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
                       .resultsInPlace = true,
                       .medals = {500, 400, 300, 250, 200},
                       .factories = trialFactories(protocolOf("single"))},
                      {.id = "series",
                       .name = tr("Series"),
                       .rule = tr("Five tries. Their mean is your score."),
                       .medals = {500, 400, 300, 250, 200},
                       .factories = trialFactories(protocolOf("series"))},
                      {.id = "gonogo",
                       .name = tr("Go/No-Go"),
                       .rule = tr("20 tries: press on green, but leave the stop sign alone."),
                       .medals = {650, 500, 400, 340, 280},
                       .factories = trialFactories(protocolOf("gonogo"))},
                      {.id = "choice",
                       .name = tr("Choice"),
                       .rule = tr("20 tries: press the one of four boxes that lights."),
                       .medals = {800, 600, 480, 400, 340},
                       .factories = trialFactories(protocolOf("choice"))},
                      {.id = "vigilance",
                       .name = tr("Vigilance"),
                       .rule = tr("Stay alert for three minutes, and press at every green box."),
                       .medals = {600, 450, 350, 280, 230},
                       .factories = trialFactories(protocolOf("vigilance"))},
                      {.id = "duel",
                       .name = tr("Duel"),
                       .rule = tr("Two players at one screen. The first to five points wins."),
                       .resultsInPlace = true,
                       .ranked = false,
                       .viewPrefix = "Duel",
                       .format = &DuelModel::format,
                       .factories = duelFactories()}},
            .trialColumns = trialColumns(),
            .firstMode = "series"};
}

QList<QVariantList> ReactionPlugin::trials(const Rules& rules) const
{
    if (const auto* duel = dynamic_cast<const DuelRules*>(&rules)) {
        return trialRows(duel->points());
    }
    return trialRows(static_cast<const ReactionRules&>(rules).trials());
}

} // namespace dotcade::reaction
