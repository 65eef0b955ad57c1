#include "ReactionPlugin.h"

#include "DuelModel.h"
#include "ReactionModel.h"
#include "TrialTable.h"
#include "rules/DuelBot.h"
#include "rules/SteadyBot.h"

namespace dotcade::reaction {
namespace {

constexpr QLatin1StringView DuelMode("duel");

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
                       .medals = {500, 400, 300, 250, 200}},
                      {.id = "series",
                       .name = tr("Series"),
                       .rule = tr("Five tries. Their mean is your score."),
                       .medals = {500, 400, 300, 250, 200}},
                      {.id = "gonogo",
                       .name = tr("Go/No-Go"),
                       .rule = tr("20 tries: press on green, but leave the stop sign alone."),
                       .medals = {650, 500, 400, 340, 280}},
                      {.id = "choice",
                       .name = tr("Choice"),
                       .rule = tr("20 tries: press the one of four boxes that lights."),
                       .medals = {800, 600, 480, 400, 340}},
                      {.id = "vigilance",
                       .name = tr("Vigilance"),
                       .rule = tr("Stay alert for three minutes, and press at every green box."),
                       .medals = {600, 450, 350, 280, 230}},
                      {.id = DuelMode,
                       .name = tr("Duel"),
                       .rule = tr("Two players at one screen. The first to five points wins."),
                       .resultsInPlace = true,
                       .ranked = false,
                       .viewPrefix = "Duel",
                       .format = &DuelModel::format}},
            .bots = {"steady"},
            .trialColumns = trialColumns()};
}

std::unique_ptr<Rules> ReactionPlugin::createRules(const QString& mode, Seed seed) const
{
    if (mode == DuelMode) {
        return std::make_unique<DuelRules>(seed);
    }
    return std::make_unique<ReactionRules>(protocolOf(mode.toStdString()), seed);
}

std::unique_ptr<GameModel> ReactionPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    if (round.mode().id == DuelMode) {
        return std::make_unique<DuelModel>(round);
    }
    return std::make_unique<ReactionModel>(round);
}

std::unique_ptr<Bot> ReactionPlugin::createBot(const QString& /*name*/, Seed seed) const
{
    return std::make_unique<SteadyBot>(seed);
}

std::unique_ptr<Bot> ReactionPlugin::createBotFor(const QString& mode, const QString& name, Seed seed) const
{
    return mode == DuelMode ? std::make_unique<DuelBot>(seed) : createBot(name, seed);
}

QList<QVariantList> ReactionPlugin::trials(const Rules& rules) const
{
    if (const auto* duel = dynamic_cast<const DuelRules*>(&rules)) {
        return trialRows(duel->points());
    }
    return trialRows(static_cast<const ReactionRules&>(rules).trials());
}

} // namespace dotcade::reaction
