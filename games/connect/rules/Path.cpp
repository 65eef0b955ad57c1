#include "rules/Path.h"

#include <algorithm>
#include <span>

namespace dotcade::connect {
namespace {

constexpr int MoveVerb = 0;
constexpr int HintVerb = 1;

} // namespace

bool isLoop(const Path& path)
{
    return !path.empty() && std::ranges::count(path, path.back()) > 1;
}

Command toCommand(const Path& path)
{
    Command command{.verb = MoveVerb, .args = {path.front()}};
    for (std::size_t link = 1; link < path.size(); ++link) {
        command.args.push_back(static_cast<int>(directionBetween(path[link - 1], path[link]).value()));
    }
    return command;
}

Command hintCommand()
{
    return {.verb = HintVerb};
}

std::optional<Path> toPath(const Command& command)
{
    if (command.verb != MoveVerb || command.args.empty() || !isCell(command.args.front())) {
        return {};
    }
    Path path{command.args.front()};
    for (const int step : std::span(command.args).subspan(1)) {
        if (step < 0 || step >= std::ssize(Directions)) {
            return {};
        }
        const std::optional<Cell> next = neighbour(path.back(), Directions[step]);
        if (!next) {
            return {};
        }
        path.push_back(*next);
    }
    return path;
}

} // namespace dotcade::connect
