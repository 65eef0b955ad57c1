#include "ConnectPlugin.h"

#include "board/ConnectModel.h"
#include "editor/BoardText.h"
#include "editor/PuzzleEditor.h"
#include "puzzles/Levels.h"
#include "rules/PacedBot.h"
#include "rules/RivalBot.h"
#include "rules/puzzle/Generator.h"

namespace dotcade::connect {
namespace {

BotFactory pacedBot(Strategy strategy)
{
    return [=](Seed seed) { return std::make_unique<PacedBot>(strategy, seed); };
}

BotFactory rivalBot(Skill skill)
{
    return [=](Seed seed) { return std::make_unique<RivalBot>(skill, seed); };
}

Factories boardFactories(Limits limits)
{
    return {.rules = [=](Seed seed) { return std::make_unique<ConnectRules>(limits, seed); },
            .model = [](Round& round, Preferences&) { return std::make_unique<ConnectModel>(round); },
            .bots = {{"coach", pacedBot(coachMove)},
                     {"greedy", pacedBot(greedyMove)},
                     {"random", pacedBot(randomMove)}}};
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
                       .countIn = true,
                       .factories = boardFactories(TimedLimits)},
                      {.id = "moves",
                       .name = tr("Moves"),
                       .rule = tr("Score all you can in 30 moves."),
                       .medals = {70, 115, 160, 310, 475},
                       .rivals = rivals(),
                       .factories = boardFactories(MovesLimits)},
                      {.id = "endless",
                       .name = tr("Endless"),
                       .rule = tr("No limits: play until you finish."),
                       .endless = true,
                       .medals = {100, 300, 750, 1500, 3000},
                       .factories = boardFactories(EndlessLimits)}},
            .levels = Levels::describe(),
            .firstMode = TheLevels,
            .tool = Levels::describeTool()};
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
    const puzzle::Level level = co_await puzzle::makeLevel(difficulty, seed);
    co_return QString::fromStdString(idOf(level));
}

Job<QString> ConnectPlugin::makeLevelForPlayer(int difficulty, Seed seed, int groupsKnown) const
{
    const puzzle::Level level =
        co_await puzzle::makeLevelWith(Levels::ideasIn(groupsKnown), difficulty, seed);
    co_return QString::fromStdString(idOf(level));
}

std::optional<ModeInfo> ConnectPlugin::findLevel(const QString& id) const
{
    return Levels::find(id);
}

QString ConnectPlugin::startingBoard(const Rules& rules) const
{
    const Board& board = static_cast<const ConnectRules&>(rules).board();
    return QString::fromStdString(
        puzzle::writeBoard({Side, Side, coach::WholeBoard, {coach::Position::of(board).colours}}));
}

std::unique_ptr<ToolModel> ConnectPlugin::createTool(const std::function<Seed()>& freshSeed) const
{
    return std::make_unique<PuzzleEditor>(freshSeed);
}

QString ConnectPlugin::levelWith(const QString& text) const
{
    return BoardText::levelWith(text);
}

Job<LevelProof> ConnectPlugin::prove(const QString& level) const
{
    return Levels::prove(puzzle::readBoard(findLevel(level).value().level.value().board.toStdString()));
}

QList<RivalInfo> ConnectPlugin::rivals()
{
    return {{"thread", tr("Thread"), rivalBot(RivalSkills[0])},
            {"ribbon", tr("Ribbon"), rivalBot(RivalSkills[1])},
            {"rope", tr("Rope"), rivalBot(RivalSkills[2])},
            {"cable", tr("Cable"), rivalBot(RivalSkills[3])},
            {"lasso", tr("Lasso"), rivalBot(RivalSkills[4])}};
}

} // namespace dotcade::connect
