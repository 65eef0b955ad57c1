#include "rules/Review.h"

#include <algorithm>

namespace dotcade::connect {

Assessment assess(const Turn& turn)
{
    const coach::Judgement judgement = coach::judge(turn.board, turn.movesLeft, turn.played);
    return {turn, judgement, explain(turn.board, turn.movesLeft, judgement.best)};
}

std::vector<int> Review::costliest(int most) const
{
    std::vector<int> mistakes;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (moves[index].isMistake()) {
            mistakes.push_back(index);
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(),
                             [&](int index) { return moves[index].judgement.loss; });
    mistakes.resize(std::min<std::size_t>(mistakes.size(), most));
    return mistakes;
}

std::optional<Review> reviewRound(const std::vector<Turn>& turns, Seed seed,
                                  const std::function<bool(int)>& goOn)
{
    Review review;
    ConnectRules coachsRound(EndlessLimits, seed);
    for (const Turn& turn : turns) {
        review.moves.push_back(assess(turn));
        coachsRound.apply(toCommand(coach::bestMove(coachsRound.board(), turn.movesLeft)));
        if (!goOn(static_cast<int>(review.moves.size()))) {
            return {};
        }
    }
    review.coachScore = coachsRound.score();
    return review;
}

} // namespace dotcade::connect
