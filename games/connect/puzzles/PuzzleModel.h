#pragma once

#include "board/BoardModel.h"
#include "puzzles/PuzzleAdvice.h"
#include "rules/puzzle/PuzzleRules.h"

namespace dotcade::connect {

/// Shows a level: its anchors and ice, Undo and Restart, exact hints, and the words for a lost position.
class PuzzleModel : public dotcade::connect::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    /// It has a flag for each cell.
    Q_PROPERTY(QList<bool> ice READ ice NOTIFY boardChanged)
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRestart READ canRestart NOTIFY changed)
    /// These say why the position is plainly lost, if it is, and which cells show that.
    Q_PROPERTY(QString loss READ loss NOTIFY changed)
    Q_PROPERTY(QList<bool> lost READ lost NOTIFY changed)
    /// It is empty unless the solver could not find the par of a made level, or found that it has no
    /// solution.
    Q_PROPERTY(QString doubt MEMBER m_doubt NOTIFY changed)

public:
    explicit PuzzleModel(Round& round);

    QList<bool> ice() const;
    bool isSolved() const { return rules().isOver(); }
    bool canUndo() const { return round()->isInteractive() && rules().canUndo(); }
    bool canRestart() const { return round()->isInteractive() && rules().moves() > 0; }
    QString loss() const;
    QList<bool> lost() const;

    std::optional<LevelInfo> level() const override { return m_level; }

    void askForHint() override;
    Q_INVOKABLE bool undo() override { return rewind(puzzle::undoCommand()); }
    Q_INVOKABLE bool startOver() override { return rewind(puzzle::restartCommand()); }

signals:
    void anchorLeft(int fromCell);

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;
    bool isOnIce(Cell cell) const override { return m_ice[cell]; }
    Path firstLesson() const override;

private:
    PuzzleModel(Round& round, const puzzle::Puzzle& puzzle);

    puzzle::PuzzleRules& rules() const { return static_cast<puzzle::PuzzleRules&>(round()->rules()); }
    std::optional<puzzle::Loss> plainLoss() const;
    void provePar();
    /// Calls `use` once the advice on the present position is known, unless that changes first.
    void withAdvice(const std::function<void()>& use);
    void showHintStep();
    void forgetAdvice();
    bool rewind(const Command& command);
    void showPosition(bool gliding);
    void showStep(const puzzle::Stepped& step);

    CellSet m_ice;
    std::optional<LevelInfo> m_level = round()->mode().level;
    QString m_doubt;
    std::optional<PuzzleAdvice> m_advice;
    /// The search for the advice is cancelled once this is gone.
    std::optional<QObject> m_search;
    int m_hintSteps = 0;
};

} // namespace dotcade::connect
