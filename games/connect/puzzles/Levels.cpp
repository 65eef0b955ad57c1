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
};

/// Maps each id in levels.txt to its level. The file is read when it is first needed.
const QHash<QString, Listing>& listings()
{
    static const QHash<QString, Listing> all = [] {
        QHash<QString, Listing> found;
        QFile file(":/connect/levels.txt");
        if (!file.open(QIODevice::ReadOnly)) {
            qFatal("The levels were not built in");
        }
        while (!file.atEnd()) {
            const QStringList words = QString::fromLatin1(file.readLine()).simplified().split(' ');
            if (words.size() == 3 && !words[0].startsWith('#')) {
                found[words[0]] = {words[1].toInt(), words[2]};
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

QList<LevelGroup> Levels::groups()
{
    QList<LevelGroup> groups;
    for (const Idea& idea : ideas()) {
        LevelGroup& group = groups.emplaceBack(LevelGroup{idea.name});
        const auto nextId = [&] { return idea.id + '-' + QString::number(group.levels.size() + 1); };
        while (listings().contains(nextId())) {
            group.levels.append(listed(idea, nextId()));
        }
    }
    return groups;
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

QList<Levels::Idea> Levels::ideas()
{
    return {{"paths", tr("Paths"), tr("Draw one line through all the dots to clear them.")},
            {"gravity", tr("Gravity"), tr("Dots fall. Clear the blues, and the reds will meet.")},
            {"loops", tr("Loops"), tr("Close a loop to clear every dot of its colour.")},
            {"gaps", tr("Gaps"), tr("A line cannot cross a gap, but dots fall past it.")},
            {"anchors", tr("Anchors"), tr("Clear the dots under the anchor. The rest may stay.")},
            {"ice", tr("Ice"), tr("Clear a dot on ice to break it. Ice does not fall.")},
            {"mixtures", tr("Mixtures"), tr("Drop the anchor and break the ice.")},
            {"patience", tr("Patience"), tr("The longest line can wait. Look at what it leaves.")}};
}

ModeInfo Levels::listed(const Idea& idea, const QString& id)
{
    const int number = id.section('-', 1).toInt();
    const Listing listing = listings()[id];
    //: A group of levels, and a number in it
    ModeInfo mode = modeOf(id, tr("%1 %L2").arg(idea.name).arg(number), listing.par, listing.board);
    mode.rule = number == 1 ? idea.lesson : mode.rule;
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
