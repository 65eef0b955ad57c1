#include "ConnectPlugin.h"

#include "board/ConnectModel.h"
#include "puzzles/Levels.h"
#include "puzzles/PuzzleModel.h"
#include "rules/PacedBot.h"
#include "rules/RivalBot.h"
#include "rules/puzzle/Generator.h"
#include "rules/puzzle/SolverBot.h"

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
            .modes = {{.id = "timed",
                       .name = tr("Timed"),
                       .rule = tr("Score all you can in 60 seconds."),
                       .medals = {55, 120, 180, 360, 600},
                       .rivals = rivals(),
                       .countIn = true},
                      {.id = "moves",
                       .name = tr("Moves"),
                       .rule = tr("Score all you can in 30 moves."),
                       .medals = {70, 115, 160, 310, 475},
                       .rivals = rivals()},
                      {.id = "endless",
                       .name = tr("Endless"),
                       .rule = tr("No limits: play until you finish."),
                       .endless = true,
                       .medals = {100, 300, 750, 1500, 3000}}},
            .bots = {"coach", "greedy", "random"},
            .levels = Levels::describe()};
}

std::unique_ptr<Rules> ConnectPlugin::createRules(const QString& mode, Seed seed) const
{
    if (const std::optional<ModeInfo> level = Levels::find(mode)) {
        return std::make_unique<puzzle::PuzzleRules>(puzzle::readBoard(level->level->board.toStdString()));
    }
    return std::make_unique<ConnectRules>(limitsOf(mode), seed);
}

std::unique_ptr<GameModel> ConnectPlugin::createModel(Round& round, Preferences& /*preferences*/) const
{
    if (round.mode().level) {
        return std::make_unique<PuzzleModel>(round);
    }
    return std::make_unique<ConnectModel>(round);
}

std::unique_ptr<Bot> ConnectPlugin::createBot(const QString& name, Seed seed) const
{
    if (name == "solver") {
        return std::make_unique<puzzle::SolverBot>();
    }
    const QList<RivalInfo> all = rivals();
    if (const auto rival = std::ranges::find(all, name, &RivalInfo::bot); rival != all.end()) {
        return std::make_unique<RivalBot>(RivalSkills[rival - all.begin()], seed);
    }
    const QHash<QString, Strategy> strategies = {
        {"coach", coachMove}, {"greedy", greedyMove}, {"random", randomMove}};
    return std::make_unique<PacedBot>(strategies[name], seed);
}

QList<LevelGroup> ConnectPlugin::levels() const
{
    return Levels::groups();
}

QString ConnectPlugin::makeLevel(int difficulty, Seed seed) const
{
    return makeLevelInSteps(difficulty, seed).finish();
}

Job<QString> ConnectPlugin::makeLevelInSteps(int difficulty, Seed seed) const
{
    const puzzle::Level level = puzzle::makeLevel(difficulty, seed);
    co_return QString::fromStdString(idOf(level));
}

std::optional<ModeInfo> ConnectPlugin::findLevel(const QString& id) const
{
    return Levels::find(id);
}

QList<RivalInfo> ConnectPlugin::rivals()
{
    return {{"thread", tr("Thread")},
            {"ribbon", tr("Ribbon")},
            {"rope", tr("Rope")},
            {"cable", tr("Cable")},
            {"lasso", tr("Lasso")}};
}

} // namespace dotcade::connect
