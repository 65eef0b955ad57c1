#include "rules/Review.h"

#include <algorithm>

namespace dotcade::connect {
namespace {

constexpr std::size_t MostLessons = 5;

} // namespace

Job<Assessment> assess(Decision decision)
{
    const coach::Judgement judgement =
        co_await coach::judge(decision.board, decision.movesLeft, decision.played);
    co_return Assessment{decision, judgement, explain(decision.board, decision.movesLeft, judgement.best),
                         explain(decision.board, decision.movesLeft, decision.played)};
}

std::vector<int> Review::mistakes() const
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (moves[index].isMistake()) {
            found.push_back(index);
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](int index) { return moves[index].judgement.loss; });
    return found;
}

std::vector<int> Review::lessons() const
{
    std::vector<int> candidates = mistakes();
    std::ranges::stable_partition(candidates, [&](int index) { return moves[index].isPlainMistake(); });
    std::vector<int> chosen;
    for (const int index : candidates) {
        const auto teachesTheSame = [&](int lesson) {
            return moves[lesson].reason.kind == moves[index].reason.kind;
        };
        if (chosen.size() < MostLessons && std::ranges::none_of(chosen, teachesTheSame)) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

Job<int> coachsScoreIn(Limits limits, Seed seed)
{
    ConnectRules rules(limits, seed);
    while (!rules.isOver()) {
        const Path move = co_await coach::bestMove(rules.board(), rules.movesLeft());
        rules.apply(toCommand(move));
        co_await Pause();
    }
    co_return rules.score();
}

Job<Review> reviewRound(std::vector<Decision> decisions, Seed seed, std::function<void(int)> report)
{
    Review review;
    review.moves.reserve(decisions.size());
    ConnectRules coachsRound(EndlessLimits, seed);
    for (const Decision& decision : decisions) {
        review.moves.push_back(co_await assess(decision));
        const Path coachsMove = co_await coach::bestMove(coachsRound.board(), decision.movesLeft);
        coachsRound.apply(toCommand(coachsMove));
        if (report) {
            report(static_cast<int>(review.moves.size()));
        }
        co_await Pause();
    }
    review.coachScore = coachsRound.score();
    co_return review;
}

} // namespace dotcade::connect
