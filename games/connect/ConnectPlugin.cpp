#include "ConnectPlugin.h"

#include "board/ConnectModel.h"
#include "rules/PacedBot.h"

namespace dotcade::connect {
namespace {

Limits limitsOf(const QString& mode)
{
    if (mode == "timed") {
        return TimedLimits;
    }
    return mode == "moves" ? MovesLimits : EndlessLimits;
}

} // namespace

GameInfo ConnectPlugin::describe() const
{
    return {.id = "connect",
            .name = tr("Connect"),
            .tagline = tr("Link colours, close a loop."),
            .accent = DotColour::Purple,
            .order = 3,
            .challengeMode = "moves",
            .views = QUrl("qrc:/qt/qml/Dotcade/Connect/qml/"),
            .modes = {{.id = "timed", .name = tr("Timed"), .rule = tr("Score all you can in 60 seconds.")},
                      {.id = "moves", .name = tr("Moves"), .rule = tr("Score all you can in 30 moves.")},
                      {.id = "endless",
                       .name = tr("Endless"),
                       .rule = tr("No limits: play until you finish."),
                       .endless = true}},
            .bots = {"coach", "greedy", "random"}};
}

std::unique_ptr<Rules> ConnectPlugin::createRules(const QString& mode, Seed seed) const
{
    return std::make_unique<ConnectRules>(limitsOf(mode), seed);
}

std::unique_ptr<GameModel> ConnectPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    return std::make_unique<ConnectModel>(round);
}

std::unique_ptr<Bot> ConnectPlugin::createBot(const QString& name, Seed seed) const
{
    const QHash<QString, Strategy> strategies = {
        {"coach", coachMove}, {"greedy", greedyMove}, {"random", randomMove}};
    return std::make_unique<PacedBot>(strategies[name], seed);
}

} // namespace dotcade::connect
