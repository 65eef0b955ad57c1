#include "rules/SingleProtocol.h"

#include <algorithm>

namespace dotcade::reaction {
namespace {

constexpr Box CentreBox{.left = 180, .top = 180, .size = 240};

int count(Trials trials, Result result)
{
    return static_cast<int>(std::ranges::count(trials, result, &Trial::result));
}

} // namespace

std::span<const Box> SingleProtocol::boxes() const
{
    return {&CentreBox, 1};
}

Trial SingleProtocol::plan(Trials /*done*/, Random& random) const
{
    return {.wait = random.between(1000, 3000)};
}

bool SingleProtocol::isComplete(Trials done) const
{
    return !done.empty() && done.back().result != Result::Voided;
}

Outcome SingleProtocol::score(Trials done) const
{
    Outcome outcome{.figures = {{"falseStarts", count(done, Result::FalseStart)},
                                {"timeOuts", count(done, Result::TimeOut)}}};
    if (!done.empty() && done.back().result == Result::Hit) {
        outcome.score = done.back().response->time;
    }
    return outcome;
}

} // namespace dotcade::reaction
