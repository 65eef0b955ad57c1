#include "rules/Commands.h"

#include <algorithm>

namespace dotcade::reaction {

Command respond(const Response& response)
{
    return {Respond,
            {response.target, response.time, static_cast<int>(response.input),
             static_cast<int>(response.stamp), response.refreshRate}};
}

Command pressEarly()
{
    return {PressEarly};
}

Command pressEarly(int side)
{
    return {PressEarly, {side}};
}

Command voidTrial()
{
    return {VoidTrial};
}

std::optional<Response> readResponse(const Command& command)
{
    constexpr int HighestRefreshRate = 10'000;
    const std::vector<int>& args = command.args;
    if (command.verb != Respond || args.size() != 5 || std::ranges::min(args) < 0) {
        return {};
    }
    const Response response{.target = args[0],
                            .time = args[1],
                            .input = static_cast<InputKind>(args[2]),
                            .stamp = static_cast<Stamp>(args[3]),
                            .refreshRate = args[4]};
    if (response.input > InputKind::Keyboard || response.stamp > Stamp::Event ||
        response.refreshRate > HighestRefreshRate) {
        return {};
    }
    return response;
}

} // namespace dotcade::reaction
