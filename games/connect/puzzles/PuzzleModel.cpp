#include "puzzles/PuzzleModel.h"

#include "Wording.h"
#include "board/Cues.h"
#include "host/Background.h"
#include "puzzles/Levels.h"
#include "rules/puzzle/MoveFinder.h"
#include "rules/puzzle/Notation.h"

#include <QLocale>

namespace dotcade::connect {

namespace {

QList<bool> flagsOf(const CellSet& cells)
{
    QList<bool> flags;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        flags.append(cells[cell]);
    }
    return flags;
}

} // namespace

PuzzleModel::PuzzleModel(Round& round)
    : PuzzleModel(round, static_cast<puzzle::PuzzleRules&>(round.rules()).puzzle())
{
}

PuzzleModel::PuzzleModel(Round& round, const puzzle::Puzzle& puzzle)
    : BoardModel(round, puzzle.rows, puzzle.columns, coach::setOf(puzzle.cells))
{
    if (puzzle::levelIn(round.mode().id.toStdString())) {
        provePar();
    }
}

void PuzzleModel::askForHint()
{
    constexpr int Steps = 2;
    if (!round()->isInteractive()) {
        return;
    }
    withAdvice([this] {
        if (m_advice->isFree() || m_hintSteps == Steps) {
            hint()->show(m_advice->move);
        } else if (round()->isInteractive()) {
            giveHelp([this] { round()->submit(hintCommand()); });
        }
    });
}

QList<bool> PuzzleModel::ice() const
{
    return flagsOf(m_ice);
}

QString PuzzleModel::loss() const
{
    const std::optional<puzzle::Loss> loss = plainLoss();
    if (!loss) {
        return {};
    }
    if (loss->kind == puzzle::Loss::LoneDot) {
        const Colour colour = boardOf(rules().position())[coach::cellOf(loss->cells)];
        return tr("The last %1 dot has no partner.").arg(Wording::colour(colour));
    }
    return loss->kind == puzzle::Loss::NoMove ? tr("No two dots can be linked.")
                                              : tr("No dot can reach that ice any more.");
}

QList<bool> PuzzleModel::lost() const
{
    return flagsOf(coach::setOf(plainLoss().value_or(puzzle::Loss()).cells));
}

void PuzzleModel::reload()
{
    rules().events().take();
    forgetAdvice();
    clearBoard();
    showPosition(false);
}

void PuzzleModel::update()
{
    for (const auto& event : rules().events().take()) {
        if (const auto* step = std::get_if<puzzle::Stepped>(&event)) {
            forgetAdvice();
            present(step->move.path, [this, step = *step] { showStep(step); });
        } else if (std::holds_alternative<Hinted>(event)) {
            finishRetracing();
            showHintStep();
        } else {
            cancel();
            forgetAdvice();
            hint()->clear();
            showPosition(true);
            emit sounded(cues::rewind());
            announceWithFigures(tr("Taken back"));
        }
    }
}

QList<Figure> PuzzleModel::liveFigures() const
{
    return {
        {tr("Moves"), QLocale().toString(rules().moves())},
        {tr("Par"), m_level && m_level->isProved ? QLocale().toString(m_level->par) : QStringLiteral("–")}};
}

/// Any other level's move would be a hint.
Path PuzzleModel::firstLesson() const
{
    const puzzle::Position& position = rules().position();
    return round()->mode().id == "paths-1" && rules().moves() == 0
               ? puzzle::MoveFinder::pathOf(position, position.dots())
               : Path();
}

std::optional<puzzle::Loss> PuzzleModel::plainLoss() const
{
    return rules().isOver() ? std::nullopt : rules().puzzle().plainLoss(rules().position());
}

/// A made level names its own par, and may come from a stranger. So only the solver's is used.
void PuzzleModel::provePar()
{
    m_level.reset();
    inBackground(this, std::bind_front(Levels::prove, rules().puzzle()), [this](const LevelProof& proof) {
        m_level = proof.level;
        if (proof.isSolvable == false) {
            m_doubt = tr("This board has no solution.");
        } else if (!proof.level.isProved) {
            m_doubt = tr("This board has too many ways to prove its par.");
        }
        publish();
        emit levelProved();
    });
}

void PuzzleModel::withAdvice(const std::function<void()>& use)
{
    if (m_advice) {
        use();
        return;
    }
    inBackground(&m_search.emplace(), std::bind_front(PuzzleAdvice::seek, rules().puzzle(), rules().line()),
                 [this, use](const PuzzleAdvice& advice) {
                     m_advice = advice;
                     use();
                 });
}

void PuzzleModel::showHintStep()
{
    ++m_hintSteps;
    withAdvice([this] {
        hint()->show(m_hintSteps == 1 && !m_advice->isFree() ? m_advice->colour : m_advice->move);
    });
}

void PuzzleModel::forgetAdvice()
{
    m_search.reset();
    m_advice.reset();
    m_hintSteps = 0;
}

bool PuzzleModel::rewind(const Command& command)
{
    if (round()->isSpectating() || round()->phase() == Round::Over) {
        return false;
    }
    round()->resume();
    round()->submit(command);
    return true;
}

void PuzzleModel::showPosition(bool gliding)
{
    m_ice = coach::setOf(rules().position().ice);
    showBoard(rules().dots(), DotList::Entry::InPlace, gliding);
}

void PuzzleModel::showStep(const puzzle::Stepped& step)
{
    m_ice = step.ice;
    showClearing(step.move);
    QStringList happened{tr("%n dot(s) cleared", nullptr, step.move.clearing.dots())};
    if (step.brokenIce.any()) {
        emit sounded(cues::iceBreaking());
        happened.append(tr("Ice broken: %1").arg(step.brokenIce.count()));
    }
    for (const Cell cell : step.leftAnchors) {
        emit anchorLeft(cell);
        emit sounded(cues::anchorLeaving());
        happened.append(tr("An anchor has left"));
    }
    announceWithFigures(happened.join(". "));
    if (plainLoss()) {
        emit sounded(cues::deadEnd());
        Announcer::say(loss());
    }
}

} // namespace dotcade::connect
