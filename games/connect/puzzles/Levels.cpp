#include "puzzles/Levels.h"

#include "puzzles/PuzzleModel.h"
#include "rules/puzzle/Notation.h"
#include "rules/puzzle/SolverBot.h"

#include <QFile>
#include <QHash>

namespace dotcade::connect {
namespace {

struct Listing {
    int par = 0;
    QString board;
    /// This is its place in its group, from 1. The number in its id says nothing about that.
    int number = 0;
};

/// Maps each id in levels.txt to its level. The file is read when it is first needed.
const QHash<QString, Listing>& listings()
{
    static const QHash<QString, Listing> all = [] {
        QHash<QString, Listing> found;
        QHash<QString, int> sizes;
        QFile file(":/connect/levels.txt");
        if (!file.open(QIODevice::ReadOnly)) {
            qFatal("The levels were not built in");
        }
        while (!file.atEnd()) {
            const QStringList words = QString::fromLatin1(file.readLine()).simplified().split(' ');
            if (words.size() == 3 && !words[0].startsWith('#')) {
                found[words[0]] = {words[1].toInt(), words[2], ++sizes[words[0].section('-', 0, 0)]};
            }
        }
        return found;
    }();
    return all;
}

Factories puzzleFactories(const std::string& board)
{
    return {.rules = [=](Seed) { return std::make_unique<puzzle::PuzzleRules>(puzzle::readBoard(board)); },
            .model = [](Round& round, Preferences&) { return std::make_unique<PuzzleModel>(round); },
            .bots = {{"solver", [](Seed) { return std::make_unique<puzzle::SolverBot>(); }}}};
}

} // namespace

LevelsInfo Levels::describe()
{
    return {.name = tr("Puzzles"),
            .rule = tr("Solve a board in as few moves as you can. Nothing drops in, and Undo is free."),
            .makeNew = tr("New puzzle"),
            .difficulties = {tr("Easy"), tr("Medium"), tr("Hard")},
            .dailyName = tr("Puzzle of the day"),
            .dailyDifficulty = 1};
}

ToolInfo Levels::describeTool()
{
    return {.name = tr("Make a puzzle"),
            .collection = tr("My puzzles"),
            .invitation =
                tr("The puzzles that you make are kept here, and so are those that friends send you.")};
}

QList<LevelGroup> Levels::groups()
{
    QStringList ids = listings().keys();
    std::ranges::sort(ids, {}, [](const QString& id) { return listings()[id].number; });
    QList<LevelGroup> groups;
    for (const Idea& idea : ideas()) {
        LevelGroup& group = groups.emplaceBack(LevelGroup{idea.name, {}, idea.accent, idea.emblem});
        for (const QString& id : ids.filter(idea.id + '-')) {
            group.levels.append(listed(idea, id));
        }
    }
    return groups;
}

puzzle::Ideas Levels::ideasIn(int groups)
{
    const QList<Idea> known = ideas().mid(0, groups);
    const auto has = [&](const char* id) { return std::ranges::count(known, id, &Idea::id) > 0; };
    return {.gaps = has("gaps"), .anchors = has("anchors"), .ice = has("ice")};
}

std::optional<ModeInfo> Levels::find(const QString& id)
{
    if (listings().contains(id)) {
        const QList<Idea> all = ideas();
        return listed(*std::ranges::find(all, id.section('-', 0, 0), &Idea::id), id);
    }
    if (const std::optional<puzzle::Level> made = puzzle::levelIn(id.toStdString())) {
        return modeOf(id, tr("Puzzle"), made->par, QString::fromStdString(writeBoard(made->puzzle)));
    }
    return {};
}

Job<LevelProof> Levels::prove(puzzle::Puzzle puzzle)
{
    const puzzle::Solution solution = co_await solutionOf(puzzle);
    LevelProof proof{
        .level = infoOf(static_cast<int>(solution.moves.size()), QString::fromStdString(writeBoard(puzzle)))};
    proof.level.isProved = solution.verdict == puzzle::Solution::Solved;
    if (solution.verdict != puzzle::Solution::GaveUp || !solution.moves.empty()) {
        proof.isSolvable = !solution.moves.empty();
    }
    puzzle::Position position = puzzle.start;
    for (const puzzle::Cells move : solution.moves) {
        QList<QPoint>& cells = proof.moves.emplaceBack();
        for (const Cell cell : puzzle::MoveFinder::pathOf(position, move)) {
            cells.append({columnOf(cell), rowOf(cell)});
        }
        position = puzzle.after(position, move);
    }
    co_return proof;
}

QList<Levels::Idea> Levels::ideas()
{
    return {{"paths", tr("Paths"), tr("Draw one line through all the dots to clear them."), DotColour::Red,
             "M5 18V6H12V18H19V6"},
            {"gravity", tr("Gravity"), tr("Dots fall. Clear the blues, and the reds will meet."),
             DotColour::Blue, "M12 4V16M6.5 11L12 16.5L17.5 11M5 20H19"},
            {"loops", tr("Loops"), tr("Close a loop to clear every dot of its colour."), DotColour::Green,
             "M9 5H15Q19 5 19 9V15Q19 19 15 19H9Q5 19 5 15V9Q5 5 9 5Z"},
            {"gaps", tr("Gaps"), tr("A line cannot cross a gap, but dots fall past it."), DotColour::Yellow,
             "M3 9H9V19M21 9H15V19M12 4V6M12 10V12"},
            {"anchors", tr("Anchors"), tr("Clear the dots under the anchor. The rest may stay."),
             DotColour::Purple, "M12 4V20M8 8H16M4.5 13Q5.5 20 12 20Q18.5 20 19.5 13"},
            {"ice", tr("Ice"), tr("Clear a dot on ice to break it. Ice does not fall."), DotColour::Blue,
             "M12 3V21M4 7.5L20 16.5M20 7.5L4 16.5"},
            {"mixtures", tr("Mixtures"), tr("Drop the anchor and break the ice."), DotColour::Red,
             "M9.5 4H14.5M10.5 4V10L5 20H19L13.5 10V4"},
            {"patience", tr("Patience"), tr("The longest line can wait. Look at what it leaves."),
             DotColour::Green, "M6.5 4H17.5Q17.5 9 12 12Q17.5 15 17.5 20H6.5Q6.5 15 12 12Q6.5 9 6.5 4Z"}};
}

ModeInfo Levels::listed(const Idea& idea, const QString& id)
{
    const Listing listing = listings()[id];
    //: A group of levels, and a number in it
    ModeInfo mode = modeOf(id, tr("%1 %L2").arg(idea.name).arg(listing.number), listing.par, listing.board);
    mode.rule = listing.number == 1 ? idea.lesson : mode.rule;
    return mode;
}

ModeInfo Levels::modeOf(const QString& id, const QString& name, int par, const QString& board)
{
    return {.id = id,
            .name = name,
            .rule = goalOf(board),
            .resultsInPlace = true,
            .viewPrefix = "Puzzle",
            .lowerIsBetter = true,
            .format = [](int moves) { return tr("%n move(s)", nullptr, moves); },
            .level = infoOf(par, board),
            .factories = puzzleFactories(board.toStdString())};
}

QString Levels::goalOf(const QString& board)
{
    const bool hasIce = !board.isLower();
    if (board.contains('@')) {
        return hasIce ? tr("Drop the anchors and break the ice.") : tr("Drop every anchor to the bottom.");
    }
    return hasIce ? tr("Break all the ice.") : tr("Clear every dot.");
}

} // namespace dotcade::connect
