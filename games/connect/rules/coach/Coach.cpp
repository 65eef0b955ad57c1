#include "rules/coach/Coach.h"

#include "core/Statistics.h"
#include "rules/coach/Search.h"

#include <algorithm>

namespace dotcade::connect::coach {
namespace {

/// The coach weighs at most so many positions to choose a move, and to compare two.
constexpr std::int64_t ChoosingBudget = 120'000;
constexpr std::int64_t ComparingBudget = 60'000;
constexpr std::size_t MostCandidates = 16;
/// A move that looks this much worse than the best at a glance is not searched.
constexpr Value Hopeless = 14'000;
/// This is over twice the standard deviation of the gap between two moves in one sample.
constexpr std::int64_t Spread = 45'000;
/// So many points allow for what the network itself gets wrong, which more samples do not show.
constexpr double NetworkError = 1.5;
constexpr int ManyMoves = 1000;

struct Candidate {
    Move move;
    /// It adds up the glance and the samples.
    std::int64_t merit = 0;
};

/// Sorts the best first, and keeps at most so many of those that are within reach of it.
void narrow(std::vector<Candidate>& candidates, std::size_t places, std::int64_t squaredReach)
{
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
    const auto gap = [&] { return candidates.front().merit - candidates.back().merit; };
    while (candidates.size() > places || gap() * gap() > squaredReach) {
        candidates.pop_back();
    }
}

/// The candidates race: all meet the same refills, those clearly behind drop out, and the field is halved at
/// equal steps of the budget. A plain position is thus decided early.
Job<Move> choose(Position position, int movesLeft)
{
    Search search;
    std::vector<Move> moves;
    findMoves(position, Scope::All, moves);
    std::vector<Candidate> candidates;
    candidates.reserve(moves.size());
    for (const Move& move : moves) {
        candidates.push_back({move, search.glance(position, move, movesLeft)});
    }
    narrow(candidates, movesLeft == 1 ? 1 : MostCandidates, Hopeless * Hopeless);

    const std::size_t entrants = candidates.size();
    const auto stages = static_cast<int>(std::bit_width(entrants - 1));
    for (Luck luck{.seed = 1}; candidates.size() > 1 && search.work() < ChoosingBudget; ++luck.number) {
        for (Candidate& candidate : candidates) {
            candidate.merit += search.sample(position, candidate.move, movesLeft, luck);
            co_await Pause();
        }
        const std::int64_t halvings = search.work() * stages / ChoosingBudget;
        narrow(candidates, std::max<std::size_t>(2, ((entrants - 1) >> halvings) + 1),
               Spread * Spread * (luck.number + 3));
    }
    co_return candidates.front().move;
}

double pointsAfter(Search& search, const Position& position, const Move& move, int movesLeft, Luck luck)
{
    return search.sample(position, move, movesLeft, luck) / 1000.0 - move.worth() + move.points();
}

} // namespace

Job<Path> bestMove(Board board, std::optional<int> movesLeft)
{
    const Position position = Position::of(board);
    const Move best = co_await choose(position, movesLeft.value_or(ManyMoves));
    co_return pathOf(best);
}

Job<Judgement> judge(Board board, std::optional<int> movesLeft, Path played)
{
    const Position position = Position::of(board);
    const int left = movesLeft.value_or(ManyMoves);
    const Move best = co_await choose(position, left);
    const Move theirs = moveOf(board, played);
    if (theirs == best) {
        co_return Judgement{.best = played};
    }
    if (left == 1) {
        co_return Judgement{.best = pathOf(best),
                            .loss = std::max<double>(0, best.points() - theirs.points())};
    }

    Search search;
    // The refills that chose the move would flatter it, so these are others.
    std::vector<double> gaps;
    for (Luck luck{.seed = Seed{1} << 32}; search.work() < ComparingBudget; ++luck.number) {
        gaps.push_back(pointsAfter(search, position, best, left, luck) -
                       pointsAfter(search, position, theirs, left, luck));
        co_await Pause();
    }
    co_return Judgement{.best = pathOf(best),
                        .loss = std::max(0.0, statistics::mean(gaps)),
                        .noise = 2 * statistics::standardError(gaps) + NetworkError};
}

} // namespace dotcade::connect::coach
