#pragma once

#include "core/Random.h"
#include "core/Rules.h"
#include "rules/DuelPoint.h"

namespace dotcade::reaction {

/// Two people wait for the same green, and the earlier press wins the point.
///
/// A response names its side as its target and brings its own time. The times decide, not the order in which
/// the responses arrive.
class DuelRules : public Rules {
public:
    static constexpr int PointsToWin = 5;
    /// Presses are ignored for this long before the first point, and after each.
    static constexpr Millis LeadIn = 1000;
    static constexpr Millis RestTime = 2000;
    /// How long the first press waits for the other.
    static constexpr Millis AnswerTime = 1000;
    static constexpr Millis TimeOut = 10'000;

    enum class Step { Rest, Wait, Green };

    explicit DuelRules(Seed seed);

    /// A score holds both sides' points: the first side's as its tens, and the second's as its units.
    static int pointsIn(int score, int side) { return side == 0 ? score / 10 : score % 10; }

    Step step() const { return m_step; }
    /// The finished points, oldest first.
    std::span<const DuelPoint> points() const { return m_done; }
    const DuelPoint& current() const { return m_current; }
    Millis greenDueAt() const { return m_dueAt; }
    int pointsOf(int side) const { return m_won.at(side); }
    int score() const { return 10 * m_won[0] + m_won[1]; }
    std::optional<int> winner() const;

    std::optional<Millis> nextEventAt() const override;
    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return winner().has_value(); }
    void handleEvent() override;
    bool accept(const Command& command) override;

private:
    bool acceptFalseStart(int side);
    bool acceptResponse(const Response& response);
    void beginPoint(Millis rest);
    void settleByTimes();
    void endPoint(DuelPoint::Ending ending, std::optional<int> winner = {});

    Random m_random;
    std::vector<DuelPoint> m_done;
    DuelPoint m_current;
    std::array<int, DuelSides> m_won{};
    Step m_step = Step::Rest;
    Millis m_stepEndsAt = 0;
    Millis m_dueAt = 0;
};

} // namespace dotcade::reaction
