#pragma once

#include "Game.h"
#include "round/RoundContext.h"

#include <map>

namespace dotcade {

/// Makes new levels for the current player, and keeps the next one ready, since a hard one takes seconds.
class LevelMaker {
public:
    using Use = std::function<void(const QString& level)>;

    explicit LevelMaker(const RoundContext& context) : m_context(context) {}

    void prepare(const Game& game, int difficulty, int groupsKnown);
    /// Calls `use` as soon as a level is there, unless another is asked for first.
    void take(const Game& game, int difficulty, int groupsKnown, const Use& use);

private:
    using Order = std::tuple<const Game*, int, int>;

    void deliver();

    const RoundContext& m_context;
    /// An empty level is still being made.
    std::map<Order, QString> m_levels;
    std::optional<std::pair<Order, Use>> m_waiting;
};

} // namespace dotcade
