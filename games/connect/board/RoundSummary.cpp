#include "board/RoundSummary.h"

#include <QLocale>

#include <algorithm>
#include <span>

namespace dotcade::connect {
namespace {

int pointsOf(const Decision& decision)
{
    return decision.clearing().points();
}

} // namespace

void RoundSummary::summarize(const ConnectRules& rules)
{
    const QLocale locale;
    const double pointsPerMove = static_cast<double>(rules.score()) / std::max(1, rules.moves());
    const int bestMove =
        rules.decisions().empty() ? 0 : pointsOf(std::ranges::max(rules.decisions(), {}, pointsOf));
    m_figures.setFigures({{tr("Dots cleared"), locale.toString(rules.dotsCleared())},
                          {tr("Loops"), locale.toString(rules.loops())},
                          {tr("Moves"), locale.toString(rules.moves())},
                          {tr("Points per move"), locale.toString(pointsPerMove, 'f', 1)},
                          {tr("Best move"), locale.toString(bestMove)},
                          {tr("Reshuffles"), locale.toString(rules.reshuffles())}});
    chart(rules.decisions());
}

void RoundSummary::chart(const std::vector<Decision>& decisions)
{
    const int leftOut = std::max(0, static_cast<int>(decisions.size()) - MostBars);
    const std::span shown = std::span(decisions).subspan(leftOut);
    ChartContent chart{.start = tr("Move %L1").arg(leftOut + 1),
                       .end = tr("Move %L1").arg(decisions.size()),
                       .summary = tr("Points of each move"),
                       .usual =
                           static_cast<int>(std::ranges::max_element(shown, {}, pointsOf) - shown.begin())};
    for (int index = 0; index < std::ssize(shown); ++index) {
        const Clearing move = shown[index].clearing();
        const int number = leftOut + index + 1;
        const QString text = move.byLoop ? tr("Move %L1, a loop: %L2") : tr("Move %L1: %L2");
        chart.points.append({.across = (index + 0.5) / shown.size(),
                             .up = static_cast<double>(move.points()) / pointsOf(shown[chart.usual]),
                             .reading = text.arg(number).arg(move.points()),
                             .marked = move.byLoop,
                             .colour = move.colour});
    }
    m_moves.show(chart);
}

} // namespace dotcade::connect
