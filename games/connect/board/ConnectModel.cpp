#include "board/ConnectModel.h"

#include "Wording.h"
#include "host/Background.h"
#include "rules/Review.h"
#include "rules/coach/Coach.h"

#include <QLocale>

namespace dotcade::connect {
namespace {

constexpr int LastMoves = 5;
/// This is the coach's usual score in Moves, rounded from what `dotcade simulate` gives.
constexpr int UsualCoachScore = 550;

} // namespace

ConnectModel::ConnectModel(Round& round) : BoardModel(round)
{
    connect(&round, &Round::phaseChanged, this, &ConnectModel::followPhase);
}

Job<Advice> ConnectModel::advise(Board board, std::optional<int> movesLeft)
{
    const Path path = co_await coach::bestMove(board, movesLeft);
    const Reason reason = explain(board, movesLeft, path);
    co_return Advice{.path = path,
                     .colour = reason.clearing.colour,
                     .words = Wording::reason(reason),
                     .marked = reason.mentioned()};
}

QString ConnectModel::verdict() const
{
    return round()->phase() == Round::Over && rules().moves() == 0 ? tr("No dots linked") : QString();
}

QString ConnectModel::advice() const
{
    if (!m_coachScore) {
        return {};
    }
    return tr("The coach scores %L1 on this board, and about %L2 on most. You reached %L3% of its score "
              "here.")
        .arg(*m_coachScore)
        .arg(UsualCoachScore)
        .arg(qRound(100.0 * rules().score() / *m_coachScore));
}

void ConnectModel::seekAdvice()
{
    if (rules().movesLeft() == 0 && !m_coachsRound) {
        inBackground(&m_coachsRound.emplace(),
                     std::bind_front(coachsScoreIn, MovesLimits, round()->record().seed), [this](int score) {
                         m_coachScore = score;
                         publish();
                     });
    }
}

void ConnectModel::reload()
{
    m_coachsRound.reset();
    m_coachScore.reset();
    rules().takeEvents();
    clearBoard();
    if (round()->phase() != Round::Ready) {
        showBoard(rules().dots(), DotList::Entry::InPlace);
    }
    m_summary.summarize(rules());
}

void ConnectModel::update()
{
    for (const auto& event : rules().takeEvents()) {
        if (const auto* move = std::get_if<Moved>(&event)) {
            present(move->path, [this, move = *move] { showMove(move); });
        } else {
            finishRetracing();
            hint()->seek(
                [board = rules().board(), left = rules().movesLeft()] { return advise(board, left); });
        }
    }
}

QList<Figure> ConnectModel::liveFigures() const
{
    QList<Figure> figures{scoreFigure()};
    if (const std::optional<int> left = rules().movesLeft()) {
        figures.append(
            {.label = tr("Moves left"), .value = QLocale().toString(*left), .urgent = left <= LastMoves});
    } else if (!rules().timeLimit()) {
        figures.append({tr("Moves"), QLocale().toString(rules().moves())});
    }
    return figures;
}

void ConnectModel::followPhase()
{
    if (round()->phase() != Round::Ready && !isDealt()) {
        showBoard(rules().dots(), DotList::Entry::FromAbove);
    }
    if (round()->phase() == Round::Over) {
        m_summary.summarize(rules());
    }
}

void ConnectModel::showMove(const Moved& move)
{
    showClearing(move);
    emit scored(placeOf(move.path.back()), move.clearing.points());
    if (const int left = rules().movesLeft().value_or(0); left > 0 && left <= LastMoves) {
        tick(left);
    }
    announceWithFigures(tr("%n point(s)", nullptr, move.clearing.points()));
    if (move.reshuffled) {
        emit reshuffled();
    }
}

} // namespace dotcade::connect
