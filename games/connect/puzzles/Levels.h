#pragma once

#include "host/GamePlugin.h"
#include "rules/puzzle/Generator.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// Describes the puzzles to the host: those of levels.txt, and the made ones, whose ids hold their boards.
class Levels {
    Q_DECLARE_TR_FUNCTIONS(Levels)

public:
    static LevelsInfo describe();
    static ToolInfo describeTool();
    static QList<LevelGroup> groups();
    static std::optional<ModeInfo> find(const QString& id);
    /// Says what the first so many groups teach.
    static puzzle::Ideas ideasIn(int groups);
    static QString goalOf(const QString& board);
    static Job<LevelProof> prove(puzzle::Puzzle puzzle);

private:
    struct Idea {
        QString id;
        QString name;
        /// The group's first level shows this.
        QString lesson;
        DotColour accent = DotColour::Purple;
        QString emblem;
    };

    static QList<Idea> ideas();
    static LevelInfo infoOf(int par, const QString& board) { return {par, par + 2, board, par > 0}; }
    static ModeInfo listed(const Idea& idea, const QString& id);
    static ModeInfo modeOf(const QString& id, const QString& name, int par, const QString& board);
};

} // namespace dotcade::connect
