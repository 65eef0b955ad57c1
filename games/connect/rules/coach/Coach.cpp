#include "rules/coach/Coach.h"

#include "core/Statistics.h"
#include "rules/coach/Search.h"

#include <algorithm>

namespace dotcade::connect::coach {
namespace {

/// Positions weighed for one decision.
constexpr std::int64_t Budget = 40'000;
constexpr std::size_t MostCandidates = 8;
/// A move that looks this much worse than the best at a glance is not searched.
constexpr Value Hopeless = 10'000;
/// In points: what the network itself gets wrong, which more samples do not show.
constexpr double NetworkError = 1.5;
constexpr int ManyMoves = 1000;

struct Candidate {
    Move move;
    /// The sum of its glance and its samples.
    std::int64_t merit = 0;
};

void sortBestFirst(std::vector<Candidate>& candidates)
{
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
}

/// Successive halving: each stage gets an equal share of the work, and then drops the worse half.
Move choose(const Position& position, int movesLeft)
{
    Search search;
    std::vector<Move> moves;
    findMoves(position, Scope::All, moves);
    std::vector<Candidate> candidates;
    candidates.reserve(moves.size());
    for (const Move& move : moves) {
        candidates.push_back({move, search.glance(position, move, movesLeft)});
    }
    sortBestFirst(candidates);
    while (candidates.size() > MostCandidates ||
           candidates.back().merit < candidates.front().merit - Hopeless) {
        candidates.pop_back();
    }

    Random luck(1);
    const auto stages = static_cast<int>(std::bit_width(candidates.size() - 1));
    for (int stage = 1; stage <= stages && movesLeft > 1; ++stage) {
        while (search.work() < Budget * stage / stages) {
            const Seed seed = luck.next();
            for (Candidate& candidate : candidates) {
                candidate.merit += search.sample(position, candidate.move, movesLeft, seed);
            }
        }
        sortBestFirst(candidates);
        candidates.resize((candidates.size() + 1) / 2);
    }
    return candidates.front().move;
}

} // namespace

Path bestMove(const Board& board, std::optional<int> movesLeft)
{
    return pathOf(choose(Position::of(board), movesLeft.value_or(ManyMoves)));
}

Judgement judge(const Board& board, std::optional<int> movesLeft, const Path& played)
{
    const Position position = Position::of(board);
    const int left = movesLeft.value_or(ManyMoves);
    const Move best = choose(position, left);
    const Move theirs = moveOf(board, played);
    if (theirs == best) {
        return {.best = played};
    }

    // Other refills than those that chose the move, which would flatter it.
    Random luck(2);
    Search search;
    std::vector<double> gaps;
    do {
        const Seed seed = luck.next();
        gaps.push_back(
            (search.sample(position, best, left, seed) - search.sample(position, theirs, left, seed)) /
            1000.0);
    } while (search.work() < Budget && left > 1);
    return {.best = pathOf(best),
            .loss = std::max(0.0, statistics::mean(gaps)),
            .noise = left > 1 ? 2 * statistics::standardError(gaps) + NetworkError : 0};
}

} // namespace dotcade::connect::coach
