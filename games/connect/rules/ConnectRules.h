#pragma once

#include "core/EventQueue.h"
#include "core/Rules.h"
#include "rules/Board.h"

namespace dotcade::connect {

/// What ends a round. With neither limit, the player does.
struct Limits {
    std::optional<Millis> time;
    std::optional<int> moves;
};

inline constexpr Limits TimedLimits{.time = 60'000};
inline constexpr Limits MovesLimits{.moves = 30};
inline constexpr Limits EndlessLimits{};

/// A dot keeps its id from the moment it drops in until it is cleared.
struct Dot {
    int id = 0;
    Colour colour = 0;

    bool operator==(const Dot&) const = default;
};

/// A move, and the board that it left.
struct Moved {
    Path path;
    Clearing clearing;
    bool reshuffled = false;
    Grid<Dot> dots;
};

/// The player asked for a hint.
struct Hinted {};

/// A move, and all that the player knew when choosing it.
struct Decision {
    Board board;
    /// Counting this one.
    std::optional<int> movesLeft;
    Path played;

    Clearing clearing() const { return board.clearingOf(played); }
};

class ConnectRules : public Rules {
public:
    ConnectRules(Limits limits, Seed seed);
    /// Begins on a given board, which must have a move.
    ConnectRules(Limits limits, Seed seed, const Board& board);

    const Board& board() const { return m_board; }
    Grid<Dot> dots() const;

    const std::vector<Decision>& decisions() const { return m_decisions; }
    int moves() const { return static_cast<int>(m_decisions.size()); }
    std::optional<int> movesLeft() const;
    std::int64_t progress() const override { return movesLeft() ? moves() : now(); }
    int score() const { return m_score; }
    int dotsCleared() const { return m_dotsCleared; }
    int loops() const { return m_loops; }
    int reshuffles() const { return m_reshuffles; }
    bool isAssisted() const { return m_assisted; }

    std::vector<EventQueue<Moved, Hinted>::Event> takeEvents() { return m_events.take(); }

    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return movesLeft() == 0; }
    bool accept(const Command& command) override;

private:
    void clear(const Clearing& clearing);
    void reshuffle();

    std::optional<int> m_moveLimit;
    Random m_random;
    Board m_board;
    Grid<int> m_ids{};
    int m_nextId = 0;
    std::vector<Decision> m_decisions;
    int m_score = 0;
    int m_dotsCleared = 0;
    int m_loops = 0;
    int m_reshuffles = 0;
    bool m_assisted = false;
    EventQueue<Moved, Hinted> m_events;
};

} // namespace dotcade::connect
