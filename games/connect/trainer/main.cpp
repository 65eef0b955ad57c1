// Learns the coach's value network by temporal differences, from its own play. The same seed gives the same
// file.

#include "Learner.h"
#include "rules/coach/Moves.h"

#include <charconv>
#include <fstream>
#include <iostream>
#include <limits>
#include <string_view>

using namespace dotcade;
using namespace dotcade::connect::coach;

namespace {

constexpr float Discount = 0.9f;
constexpr int EpisodeLength = 60;
/// One move in so many is random, so that the network also learns what poor moves leave behind.
constexpr int Exploration = 16;

struct Choice {
    Position left;
    float value = 0;
};

/// A board without a move is reshuffled, which is as good as a new one.
Choice bestChoice(const Learner& learner, const Position& position, const std::vector<Move>& moves)
{
    if (moves.empty()) {
        return {.value = learner.value({})};
    }
    Choice best{.value = std::numeric_limits<float>::lowest()};
    for (const Move& move : moves) {
        const Position left = position.after(move);
        const float value =
            static_cast<float>(move.worth() - UsualPoints) / PointsPerUnit + Discount * learner.value(left);
        if (value > best.value) {
            best = {left, value};
        }
    }
    return best;
}

Learner train(Seed seed, std::uint64_t steps)
{
    Random random(seed);
    Learner learner(random);
    Position left;
    std::vector<Move> moves;
    for (std::uint64_t step = 0; step < steps; ++step) {
        if (step % EpisodeLength == 0) {
            left = {};
        }
        const Position position = left.refilled({random.next()});
        findMoves(position, Scope::LoopsFirst, moves);
        const Choice best = bestChoice(learner, position, moves);
        learner.learn(left, best.value, 1.01f - static_cast<float>(step) / static_cast<float>(steps));

        left = best.left;
        if (!moves.empty() && random.below(Exploration) == 0) {
            findMoves(position, Scope::All, moves);
            left = position.after(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
    return learner;
}

std::optional<std::uint64_t> toNumber(std::string_view text)
{
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

int main(int argc, char** argv)
{
    const std::optional<Seed> seed = argc == 4 ? toNumber(argv[1]) : std::nullopt;
    const std::optional<std::uint64_t> steps = argc == 4 ? toNumber(argv[2]) : std::nullopt;
    if (!seed || !steps) {
        std::cerr << "Usage: coach_trainer SEED STEPS FILE\n";
        return 2;
    }
    const std::vector<char> bytes = train(*seed, *steps).bytes();
    if (!std::ofstream(argv[3], std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush()) {
        std::cerr << "Cannot write " << argv[3] << '\n';
        return 1;
    }
    return 0;
}
