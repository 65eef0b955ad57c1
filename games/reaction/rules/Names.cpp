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

} // namespace dotcade::reaction
