#include "rules/Names.h"

#include <array>

namespace dotcade::reaction {

const char* idOf(InputKind input)
{
    constexpr std::array Ids{"mouse", "touch", "stylus", "keyboard"};
    return Ids.at(static_cast<std::size_t>(input));
}

const char* idOf(Stamp stamp)
{
    return stamp == Stamp::Event ? "event" : "arrival";
}

const char* idOf(Result result)
{
    constexpr std::array Ids{"pending",  "hit",       "held",         "false_start",
                             "time_out", "wrong_box", "pressed_stop", "voided"};
    return Ids.at(static_cast<std::size_t>(result));
}

const char* idOf(const DuelPoint& point, int side)
{
    if (point.isFalseStartBy(side)) {
        return idOf(Result::FalseStart);
    }
    if (point.winner) {
        return point.winner == side ? "won" : "lost";
    }
    if (point.ending == DuelPoint::Ending::Tie) {
        return "tied";
    }
    return idOf(point.ending == DuelPoint::Ending::Voided ? Result::Voided : Result::TimeOut);
}

} // namespace dotcade::reaction
